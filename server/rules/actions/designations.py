"""725, 726: designations that one player at a time has.

Its player has a mark of its name, and an object in the command zone that carries its inherent abilities.
"""

from typing import Final

from events import vocabulary as ev
from server.rules.core.game import Game
from server.rules.core.marks import MarkFamily
from server.rules.core.model.abilities import Scope
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.model.words import Words

HOLDS: Final = MarkFamily("{}", str, int)
# 702.179d, 725.2, 726.2, 728.1: these objects of the command zone only carry abilities that have no source.
NO_SOURCES: Final = frozenset({"Speed", "The Monarch", "The Initiative", "Radiation"})


class Designation(RuleEffect, frozen=True):
    """`action` is what getting it is called."""

    mark: str
    action: str
    rule: str

    @property
    def scope(self) -> Scope:
        return "command"

    def describe(self, words: Words) -> str:
        return f"You keep this until another player gets it ({self.rule})."


def confer(game: Game, title: Designation, definition: str, seat: int) -> None:
    """`definition` is the key of the object that carries it."""
    if game.has_left(seat):
        return
    holds = HOLDS[title.mark]
    if not holds.is_on(game.state.players[seat]):
        for old in [ctx.source for each, ctx in game.standing(Designation) if each.mark == title.mark]:
            game.emit(ev.ObjectRemoved(old.owner, old.zone, old.card, title.rule, old.id))
        for player in game.state.players:
            holds.set(game, player.seat, None)
        game.describe(definition)
        game.emit(ev.EmblemCreated(game.next_id, game.definition(definition).name, definition, seat, game.cause))
        holds.set(game, seat, 1)
    game.emit(ev.KeywordActionTaken(seat, title.action, None, game.cause))
