import re

from server.cards.oracle.grammar.statics import continuous
from server.rules.layers.continuous_effect import Applying
from server.scenarios import run
from server.scenarios.reading import read_text

BY_AMOUNT = """
title: An older boost waits for a newer one, and for counters, that change how much it gives
cards:
  - name: Envious Imp
    type_line: Creature — Imp
    power: 0
    toughness: 1
    oracle_text: Envious Imp gets +X/+0, where X is the greatest power among creatures your opponents control.
players:
  A: {battlefield: [Envious Imp]}
  B: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Glorious Anthem]}
script:
  - expect: {A: {stats: {Envious Imp: 5/1}}}
"""
CROWD = """
title: Many effects that look at what the others change
players: {{A: {{battlefield: [{} Opalescence]}}, B: {{}}}}
script: [{{expect: {{A: {{stats: {{Opalescence: 4/4}}}}}}}}]
"""


def play(text):
    outcome = run(*read_text(text))
    assert outcome.failure is None, outcome.report()


def test_an_effect_depends_on_one_that_changes_how_much_it_does(monkeypatch):
    # The compiler takes no such text, though the notation can say it.
    monkeypatch.setattr(continuous, "_ASKS_FOR_STATS", re.compile("(?!)"))
    play(BY_AMOUNT)


def test_each_effect_looks_for_its_objects_a_few_times_however_many_there_are(monkeypatch):
    would_affect, calls = Applying.would_affect, []
    monkeypatch.setattr(Applying, "would_affect", lambda self: calls.append(1) or would_affect(self))
    play(CROWD.format(10))
    few = len(calls)
    play(CROWD.format(40))
    assert len(calls) - few < 5 * few
