"""A game goes on under other rules, and other rules have another version."""

import hashlib

import msgspec

from events import fold
from events import vocabulary as ev
from server.cards.notation.building import card, spell
from server.cards.notation.effects.library import TakeOneOfTop
from server.cards.pool import POOL
from server.rules.core.catalogue import Catalogue
from server.rules.projector import recovery
from server.rules.projector.projector import RULES_VERSION
from tests.server.rules.playing import WildGame, deck_of

# Once a version is released, a change to this digest needs a new RULES_VERSION, so that audits can tell why old
# games now play differently.
PLAY_UNDER = {"1": "46ebcbabe03dda1c"}


def test_the_rules_version_changes_whenever_play_does():
    digest = hashlib.sha256(msgspec.json.encode([each.printed for each in POOL.values()]))
    for seed in range(8):
        digest.update(msgspec.json.encode(WildGame(seed).play(turns=30).log[1:]))
    assert digest.hexdigest()[:16] == PLAY_UNDER[RULES_VERSION]


def stopped_in_anticipate(seats=2):
    game = WildGame(2, [deck_of({"Anticipate": 20, "Island": 20})] * seats, tame=True)
    next(_ for _ in game.batches() if game.state.decision and game.state.decision.kind == "order_cards")
    return game


def test_new_rules_that_agree_only_log_their_version(monkeypatch):
    game = stopped_in_anticipate()
    monkeypatch.setattr(recovery, "RULES_VERSION", "2")
    projector, new_events = game.recovered()
    assert new_events == [ev.RulesVersionChanged("2")]
    assert projector.state == fold([*game.log, *new_events])
    assert game.recovered([*game.log, *new_events])[1] == []


def test_new_rules_that_differ_go_back_to_the_anchor_and_ask_again(monkeypatch):
    game = stopped_in_anticipate(seats=3)
    game.log += game.projector.concede((game.state.decision.seat + 1) % 3)
    before = game.state.copy()
    monkeypatch.setattr(recovery, "RULES_VERSION", "2")
    changed = card("Anticipate", "{1}{U}", "Instant", spell(TakeOneOfTop(2)))
    game.catalogue = Catalogue({**POOL, changed.name: changed}.get)

    game.projector, new_events = game.recovered()
    game.log += new_events
    assert [type(event) for event in new_events[:3]] == [ev.RulesVersionChanged, ev.StateSet, ev.PlayerConceded]
    assert game.state == fold(game.log)
    assert game.state.decision.id > before.decision.id
    assert game.state.memory.next_id >= before.memory.next_id
    assert game.recovered()[1] == []
    while not game.state.over:
        game.log += game.step()
    assert game.state == fold(game.log)


def test_a_lasting_effect_or_token_that_the_new_rules_lack_does_not_strand_the_game():
    deck = deck_of({"Ojutai's Summons": 10, "Artful Maneuver": 10, "Island": 10, "Plains": 10})
    game = WildGame(4, [deck] * 2, tame=True)
    next(_ for _ in game.batches() if game.state.effects and game.state.delayed)
    emptied = {name: card(name, "{1}", "Instant") for name in ("Ojutai's Summons", "Artful Maneuver")}
    game.catalogue = Catalogue({**POOL, **emptied}.get)
    game.projector, new_events = game.recovered()
    game.log += new_events
    while not game.state.over:
        game.log += game.step()
    assert game.state == fold(game.log)
