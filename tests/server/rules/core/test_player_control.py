"""Who is told what when one player decides for another, or takes a card from their sideboard."""

import msgspec

from events import vocabulary as ev
from events.projections import fold
from events.prompts import prompt
from events.views import PUBLIC, Audience, view_all
from server.scenarios import read_text, run

CONTROLLED = """
title: A decides for B
cards:
  - {name: Leash, mana_cost: "{0}", type_line: Sorcery, oracle_text: You control target player during their next turn.}
players:
  A: {hand: [Leash]}
  B: {battlefield: [Mountain], hand: [Shock, Staggershock]}
  C: {}
script:
  - {by: A, cast: Leash, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: main1}
"""
WISHED = """
title: A wishes unseen
cards:
  - name: Whim
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: Put a card you own from outside the game into your hand.
players:
  A: {hand: [Whim], sideboard: [Staggershock]}
  B: {}
script:
  - {by: A, cast: Whim}
  - resolve: all
"""


def played(text):
    (scenario,) = read_text(text, "scenario")
    outcome = run(scenario)
    assert outcome.failure is None, outcome.report()
    return [event for batch in outcome.batches for event in batch]


def names(events, audience):
    return b"Staggershock" in msgspec.json.encode(view_all(events, audience))


def test_the_controller_is_asked_and_told_the_hand():
    state = fold(view_all(played(CONTROLLED), Audience.of_seat(0)))
    decision = state.decision
    assert (decision.seat, decision.for_seat, decision.secrets) == (0, 1, ("Plains", "Shock", "Staggershock"))
    assert prompt(state, decision).startswith("For B, who has Plains; Shock; Staggershock.")
    assert [each.card for each in decision.options if each.action == "cast"] == ["Shock"]
    assert all(entity in state.objects for each in decision.options for entity in each.objects)


def test_nobody_else_learns_of_the_controlled_hand():
    events = played(CONTROLLED)
    assert names(events, Audience.of_seat(0))
    assert not names(events, PUBLIC)
    assert not names(events, Audience.of_seat(2))


def test_a_card_that_is_not_revealed_comes_in_unseen():
    events = played(WISHED)
    assert [each.card for each in events if isinstance(each, ev.ZoneChanged) and each.origin == "outside"] == [
        "Staggershock"
    ]
    assert not names(events, Audience.of_seat(1))
