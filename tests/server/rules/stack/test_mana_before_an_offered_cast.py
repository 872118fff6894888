"""608.2g: mana that the planner cannot count on is made by hand at the offer."""

from itertools import chain

from server.cards import CATALOGUE
from server.cards.names import NO_CARDS
from server.rules.core.chance import NoChance
from server.rules.projector.recovery import recover
from server.scenarios import read_file, run

SCENARIO = r"""
title: Madness
cards:
  - {name: Mad Dig, mana_cost: "{7}{U}", type_line: Sorcery, oracle_text: "Delve\nYou gain 3 life.\nMadness {2}"}
  - {name: Grinder, type_line: Artifact, oracle_text: "{T}, Mill a card: Add {C}."}
  - {name: Outlet, type_line: Artifact, oracle_text: "Discard a card: You gain 1 life."}
players:
  A: {battlefield: [Grinder, Outlet], hand: [Mad Dig], library: [Forest]}
  B: {}
script:
  - {by: A, activate: Outlet}
"""


def test_a_card_that_is_milled_for_mana_can_be_delved_for_a_madness_cost(tmp_path):
    (path := tmp_path / "madness.yaml").write_text(SCENARIO)
    (scenario,) = read_file(path, NO_CARDS)
    projector = recover(CATALOGUE, NoChance(), chain.from_iterable(run(scenario).batches))[0]
    state = projector.state

    for action in ("pass", "pass", "mana", "mana", "cast"):
        asked = state.decision
        projector.answer(asked.seat, asked.id, [each.id for each in asked.options if each.action == action])

    assert state.objects[state.stack[-1]].card == "Mad Dig"
    assert [state.objects[each].card for each in state.exile] == ["Forest"]
