"""Whoever holds the server's key can seal any log. A change by hand that the rules would not have made still fails."""

import re

import pytest
from msgspec.structs import replace

from events import Change
from events import vocabulary as ev
from server.cards import CATALOGUE
from server.judging.verifying import verify
from server.scenarios import read_text, run
from tests.replays.recording import Recording

BOARD = """
title: Played by hand
by_hand: true
cards: [{name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Juggle.}]
players: {A: {hand: [Trick]}, B: }
script:
"""
JUDGED = "  - correct: {kind: set_life, seat: A, life: 13}"
AGREED = """
  - {by: A, propose: {kind: set_life, seat: A, life: 13}}
  - {by: B, agree: true}
"""
ACTED = """
  - {by: A, cast: Trick}
  - resolve: 1
  - {by: A, act: {kind: draw, amount: 1}}
  - {by: B, accept: Trick}
"""
OBJECTED = ACTED + "  - {by: B, object: true}"
TAKEN_BACK = ACTED + "  - {by: A, take_back: 4}\n  - {by: B, agree: true}"


def rules_finding(script, forge=lambda event: event):
    outcome = run(*read_text(BOARD + script))
    assert outcome.failure is None, outcome.report()
    batches = [[forged for each in batch if (forged := forge(each))] for batch in outcome.batches]
    return verify(Recording(list(filter(None, batches)), secret=outcome.secret).file(), CATALOGUE).findings["rules"]


def changing(kind, **fields):
    return lambda event: replace(event, **fields) if isinstance(event, kind) else event


def without(kind, fits=lambda event: True):
    return lambda event: None if isinstance(event, kind) and fits(event) else event


@pytest.mark.parametrize("script", [JUDGED, AGREED, ACTED, OBJECTED, TAKEN_BACK])
def test_the_true_record_passes_and_says_that_it_was_changed_by_hand(script):
    finding = rules_finding(script)
    assert (finding.status, bool(re.search(r"By hand: \d changes?, by (A|A and B|Judge Judy)\.", finding.detail))) == (
        "passed",
        True,
    )


@pytest.mark.parametrize(
    ("script", "forge"),
    [
        (JUDGED, without(ev.CorrectionMade)),
        (JUDGED, changing(ev.CorrectionMade, judge="")),
        (JUDGED, changing(ev.CorrectionMade, change=Change("set_life", 0, life=20))),
        (JUDGED, changing(ev.LifeChanged, change=5, life=25)),
        (AGREED, without(ev.ProposalAnswered)),
        (AGREED, changing(ev.ProposalAnswered, agrees=False)),
        (AGREED, changing(ev.ProposalAnswered, seat=0)),
        (AGREED, changing(ev.ChangeProposed, awaited=())),
        (AGREED, changing(ev.CorrectionMade, seat=None, judge="Nobody", text="No table has me")),
        (ACTED, without(ev.ActedByHand)),
        (ACTED, changing(ev.ActedByHand, change=Change("scry", amount=1))),
        (ACTED, changing(ev.ActedByHand, seat=1)),
        (ACTED, changing(ev.ActionProposed, change=Change("scry", amount=1))),
        (OBJECTED, without(ev.Objected)),
        (OBJECTED, without(ev.StateSet, lambda event: event.reason == "objection")),
        (OBJECTED, changing(ev.Objected, seat=0)),
        (TAKEN_BACK, changing(ev.ChangeProposed, seq=5)),
        (TAKEN_BACK, without(ev.ProposalAnswered)),
    ],
)
def test_a_forged_one_fails(script, forge):
    assert rules_finding(script, forge).status == "failed"
