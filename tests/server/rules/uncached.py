"""The rules with nothing kept from one event to the next."""

from server.rules.core.dirty import Changes
from server.rules.core.model.card import Card
from server.rules.core.model.costs import Cost
from server.rules.layers.caches import GameCaches
from server.rules.layers.incremental import NotPlain, PlainLayers
from server.rules.mana.sources import KnownMana


def give_up(*_, **__):
    raise NotPlain


def drop_caches(monkeypatch):
    monkeypatch.setattr(PlainLayers, "update", give_up)
    monkeypatch.setattr(Changes, "note", Changes._upheaval)
    monkeypatch.setattr(GameCaches, "memo", property(lambda _: {}, lambda *_: None))
    monkeypatch.setattr(KnownMana, "plain", property(lambda _: {}, lambda *_: None))
    monkeypatch.setattr(Card, "plain_face", property(lambda _: None))
    monkeypatch.setattr(Cost, "plain_mana", property(lambda _: False))
    monkeypatch.setattr("server.rules.turn.state_based._is_restless", lambda *_: True)
    monkeypatch.setattr("server.rules.turn.priority._is_idle", lambda *_: False)
    monkeypatch.setattr("server.rules.turn.priority._most_to_spend", lambda *_: 1000)
