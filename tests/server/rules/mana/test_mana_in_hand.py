"""A mana ability in a hand gives itself away by no question."""

import pytest

from events.views import Audience, view_all
from server.scenarios import read_text, run

CARDS = """
cards:
  - {name: Ape, mana_cost: "{9}", type_line: Artifact, oracle_text: "Exile this card from your hand: Add {R}."}
  - {name: Rock, mana_cost: "{9}", type_line: Artifact}
  - {name: Jolt, mana_cost: "{R}", type_line: Instant, oracle_text: "Kicker {R}\\nYou gain 1 life."}
  - {name: Tithe, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Counter target spell unless its controller pays {1}."}
"""
KICKER = "{by: A, cast: Jolt}"
TAX = "{by: A, cast: Jolt}, {by: B, cast: Tithe, targets: [Jolt]}, {resolve: 1}"


def seen_by_the_opponent(held, script):
    players = f"players: {{A: {{battlefield: [Mountain], hand: [Jolt, {held}]}}, B: {{hand: [Tithe]}}}}"
    outcome = run(*read_text(f"title: Twin\n{CARDS}{players}\nscript: [{script}]"))
    assert outcome.failure is None, outcome.report()
    return [view_all(batch, Audience.of_seat(1)) for batch in outcome.batches[2:]]


@pytest.mark.parametrize(("script", "declining"), [(KICKER, ""), (TAX, ", {by: A, decline: Tithe}")])
def test_a_game_looks_the_same_whether_or_not_the_card_is_held(script, declining):
    assert seen_by_the_opponent("Ape", script + declining) == seen_by_the_opponent("Rock", script)
