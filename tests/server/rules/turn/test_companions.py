"""702.139a: revealing a companion as the game begins."""

import pytest

from events.fairness import commitment_to
from events.values import DeckEntry
from server.cards import CATALOGUE
from server.rules.core.chance import Chance
from server.rules.projector.projector import Projector
from tests.replays.recording import SECRET
from tests.shared_cards import needs_shared_data, oracle_cards

pytestmark = needs_shared_data
YORION, KAHEERA = "Yorion, Sky Nomad", "Kaheera, the Orphanguard"


def at_the_question(main, *, blind=False):
    projector = Projector(CATALOGUE, Chance(SECRET))
    projector.open(2, "constructed", commitment_to(SECRET))
    projector.state.blind = blind
    aside = [DeckEntry(name, 1, oracle_cards()[name]) for name in (YORION, KAHEERA)]
    projector.join("Ann", [DeckEntry(*each) for each in main.items()], aside)
    projector.join("Bob", [DeckEntry("Forest", 60)])
    first = projector.state.decision
    projector.answer(first.seat, first.id, first.default)
    return projector


@pytest.mark.parametrize(
    ("main", "offered"),
    [
        ({"Island": 80}, {YORION, KAHEERA}),
        ({"Island": 79}, {KAHEERA}),
        ({"Island": 79, "Grizzly Bears": 1}, {YORION}),
        ({"Island": 59, "Thragtusk": 1}, {KAHEERA}),
    ],
)
def test_only_a_companion_that_the_deck_fits_is_offered(main, offered):
    projector = at_the_question(main)
    decision = projector.state.decision
    assert (decision.kind, decision.seat, decision.max) == ("companion", 0, 1)
    assert {option.card for option in decision.options} == offered
    projector.answer(0, decision.id, [decision.options[0].id])
    assert projector.state.players[0].marks["companion"] == decision.options[0].card


@pytest.mark.parametrize(("blind", "kind"), [(True, "companion"), (False, "mulligan")])
def test_among_people_being_asked_does_not_tell_that_one_fits(blind, kind):
    assert at_the_question({"Island": 59, "Grizzly Bears": 1}, blind=blind).state.decision.kind == kind
