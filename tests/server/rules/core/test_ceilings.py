"""The limits that tests/scenarios/rules/limits.yaml cannot count. They are lowered, to keep the boards small."""

from events import vocabulary as ev
from server.cards.notation.effects import mana
from server.rules.core import ceilings
from server.scenarios import read_file, run

HERD = """
cards: [{name: Herd, mana_cost: "{0}", type_line: Sorcery, oracle_text: Create four 1/1 white Ox creature tokens.}]
players:
  A: {battlefield: [3 Soul Warden], hand: [Herd]}
  B: {battlefield: [Soul Warden]}
script:
  - {by: A, cast: Herd}
  - resolve: all
  - expect: {A: {life: 25}, B: {life: 24}}
"""
SPRING = """
cards: [{name: Spring, type_line: Land, oracle_text: "{T}: Add {G} for each creature you control."}]
players:
  A: {battlefield: [Spring, 9 Grizzly Bears]}
  B: {}
script:
  - {by: A, activate: Spring}
"""


def events_of(folder, scenario, kind):
    (path := folder / "limit.yaml").write_text(f"title: Limit\n{scenario}", encoding="utf-8")
    outcome = run(*read_file(path))
    assert outcome.failure is None, outcome.report()
    return [event for batch in outcome.batches for event in batch if isinstance(event, kind)]


def test_no_more_triggers_wait_than_the_limit_and_the_other_player_keeps_theirs(tmp_path, monkeypatch):
    monkeypatch.setattr(ceilings, "MOST_TRIGGERS", 5)
    assert set(events_of(tmp_path, HERD, ev.LimitReached)) == {ev.LimitReached(0, "triggers", 5)}


def test_an_ability_makes_no_more_mana_than_the_limit(tmp_path, monkeypatch):
    for module in (ceilings, mana):
        monkeypatch.setattr(module, "MOST_MANA_AT_ONCE", 5)
    told, added = events_of(tmp_path, SPRING, ev.LimitReached | ev.ManaAdded)
    assert (told, added.mana) == (ev.LimitReached(0, "mana", 5), "GGGGG")
