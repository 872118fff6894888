"""103.5b, 103.6: what imported cards do before the first turn."""

import pytest

from events.fairness import commitment_to
from events.vocabulary import ManaAdded
from server.cards.oracle import compile_card
from server.cards.pool import POOL
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.projector.projector import Projector
from tests.server.rules.playing import deck_of
from tests.server.rules.turn.test_starting import SECRET, answer, until
from tests.shared_cards import needs_shared_data, oracle_cards

pytestmark = needs_shared_data


def find(name):
    return POOL.get(name) or (compile_card(oracle_cards()[name]) if name in oracle_cards() else None)


def dealt(*decks):
    """At the first mulligan decision of a game that seat 0 starts."""
    projector = Projector(Catalogue(find), Chance(SECRET))
    projector.open(len(decks), "freeform", commitment_to(SECRET), auto_pass=True)
    for seat, name in enumerate(decks):
        projector.join(f"Player {seat + 1}", deck_of({name: 40}))
    answer(projector, "seat0")
    return projector


def opened(*decks):
    """Each player takes one opening action, if they have any."""
    projector = dealt(*decks)
    until(projector, lambda state: state.turn or state.decision.kind == "opening_hand")
    while not projector.state.turn:
        answer(projector, *[option.id for option in projector.state.decision.options[:1]])
    return projector


def lives_in_the_second_turn(*decks):
    projector = opened(*decks)
    until(projector, lambda state: state.turn == 2)
    return [player.life for player in projector.state.players]


def test_gemstone_caverns_begins_on_the_battlefield_unless_its_player_starts():
    state = opened("Gemstone Caverns", "Gemstone Caverns").state
    (land,) = (state.objects[each] for each in state.battlefield)
    assert (land.controller, land.counters) == (1, {"luck": 1})
    assert [player.hand_size for player in state.players] == [7, 5]


def test_a_revealed_chancellor_drains_each_opponent_at_the_first_upkeep():
    assert lives_in_the_second_turn("Plains", "Chancellor of the Dross", "Plains") == [17, 26, 17]


def test_a_revealed_providence_sets_its_player_s_life():
    assert lives_in_the_second_turn("Plains", "Providence") == [20, 26]


def test_a_revealed_chancellor_of_the_tangle_adds_mana_in_its_player_s_first_main_phase_only():
    projector = opened("Plains", "Chancellor of the Tangle")
    turns = [until(projector, lambda state, turn=turn: state.turn > turn) for turn in (2, 4)]
    added = [[(each.seat, each.mana) for each in events if isinstance(each, ManaAdded)] for events in turns]
    assert added == [[(1, "G")], []]


def test_a_revealed_devourer_waits_for_its_own_player_s_upkeep():
    projector = opened("Plains", "Devourer of Destiny")
    player = projector.state.players[1]
    until(projector, lambda state: state.turn == 2)
    assert player.library_size == 33
    until(projector, lambda state: state.turn == 3)
    assert player.library_size in (28, 29)


def test_a_revealed_chancellor_of_the_annex_counters_only_an_opponent_s_first_spell():
    projector = opened("Ornithopter", "Chancellor of the Annex")
    state = projector.state
    for _ in range(2):
        until(projector, lambda state: state.step == "main1" and not state.stack and state.decision.seat == 0)
        answer(projector, next(option.id for option in state.decision.options if option.action == "cast"))
        until(projector, lambda state: not state.stack)
    assert (len(state.players[0].graveyard), len(state.battlefield)) == (1, 1)


@pytest.mark.parametrize("times", [1, 2])
def test_serum_powder_exiles_the_hand_for_a_new_one_that_is_no_mulligan(times):
    projector = dealt("Serum Powder", "Plains")
    state = projector.state
    for _ in range(times):
        answer(projector, next(option.id for option in state.decision.options if option.action == "use"))
    until(projector, lambda state: state.turn)
    assert (state.players[0].hand_size, state.players[0].library_size) == (7, 33 - 7 * times)
