"""702.30a: for echo, which permanents came under their controller's control since that player's last upkeep."""

from typing import Final

from events.state import GameObject
from server.rules.core.game import Game
from server.rules.core.marks import Mark
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.model.words import Words

_NEW: Final = Mark("new since the last upkeep", int)


class NotesArrival(RuleEffect, frozen=True):
    """Only a permanent that has this is kept track of."""

    def describe(self, words: Words) -> str:
        return ""


def is_newcomer(permanent: GameObject) -> bool:
    return permanent.summoning_sick or _NEW.is_on(permanent)


def note_newcomers(game: Game, seat: int) -> None:
    """Just before a player's turn begins, which ends summoning sickness."""
    for _, ctx in game.standing(NotesArrival):
        if ctx.controller == seat and ctx.source.summoning_sick:
            _NEW.set(game, ctx.source.id, 1)


def forget_newcomers(game: Game) -> None:
    """Once the abilities of an upkeep have triggered."""
    for _, ctx in game.standing(NotesArrival):
        if ctx.controller == game.state.active:
            _NEW.set(game, ctx.source.id, None)
