"""Marks: public notes on an object or a player."""

from events import vocabulary as ev
from events.values import Bound, is_player
from server.rules.core.game import Game


def set_mark(game: Game, target: int, mark: str, value: Bound | None) -> None:
    """Marks are public, so they never name a hidden card. None takes one off."""
    state = game.state
    if (state.players[target] if is_player(target) else state.objects[target]).marks.get(mark) != value:
        game.emit(ev.MarkChanged(target, mark, value, game.cause))
