"""701: telling the log, and the abilities that watch for it, that a player has taken a keyword action."""

from events import vocabulary as ev
from server.rules.core.game import Game


def note_action(game: Game, seat: int, action: str, subject: int | None = None) -> None:
    # The player may have conceded while they were asked about it.
    if not game.has_left(seat):
        game.emit(ev.KeywordActionTaken(seat, action, subject, game.cause))
