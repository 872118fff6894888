"""The rules with nothing kept from one event to the next."""

from server.rules.changes import Changes
from server.rules.game import Game
from server.rules.known_mana import KnownMana
from server.rules.model.costs import Cost
from server.rules.plain_layers import NotPlain, PlainLayers


def give_up(*_, **__):
    raise NotPlain


def drop_caches(monkeypatch):
    monkeypatch.setattr(PlainLayers, "update", give_up)
    monkeypatch.setattr(Changes, "note", Changes._upheaval)
    monkeypatch.setattr(Game, "memo", property(lambda _: {}, lambda *_: None), raising=False)
    monkeypatch.setattr(KnownMana, "plain", property(lambda _: {}, lambda *_: None))
    monkeypatch.setattr(Cost, "plain_mana", property(lambda _: False))
    monkeypatch.setattr("server.rules.priority._is_idle", lambda *_: False)
    monkeypatch.setattr("server.rules.priority._most_to_spend", lambda *_: 1000)
