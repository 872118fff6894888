"""401.5: who is told the top card of a library."""

import msgspec
import pytest

from events import PUBLIC, Audience, fold
from events.views import view_all, view_state
from server.scenarios import read_text, run

SCENARIO = """
title: Top
cards:
  - {name: Spyglass, mana_cost: "{0}", type_line: Artifact, oracle_text: "%s"}
players:
  A: {hand: [Spyglass], library: [Gray Ogre, Plains]}
  B: {}
script:
  - {by: A, cast: Spyglass}
  - resolve: all
"""


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("You may look at the top card of your library any time.", [True, False, False]),
        ("Play with the top card of your library revealed.", [True, True, True]),
    ],
)
def test_the_top_card_reaches_only_those_who_may_see_it(text, told):
    (scenario,) = read_text(SCENARIO % text)
    outcome = run(scenario)
    assert outcome.failure is None
    log = [event for batch in outcome.batches for event in batch]
    audiences = (Audience.of_seat(0), Audience.of_seat(1), PUBLIC)
    assert [b"Gray Ogre" in msgspec.json.encode(view_all(log, each)) for each in audiences[1:]] == told[1:]
    players = (view_state(fold(log), each).players[0] for each in audiences)
    assert [(each.seen_top or each.revealed_top) == "Gray Ogre" for each in players] == told
