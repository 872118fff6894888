"""731: day and night. The designation is the game's, so every player bears its mark."""

from typing import Final

from events import vocabulary as ev
from server.rules.core.game import Game
from server.rules.core.marks import Mark

DAY: Final = "day"
NIGHT: Final = "night"
DAY_AND_NIGHT_TURN: Final = "turn day or night"
_TIME: Final = Mark("it is", str)


def time_of_day(game: Game) -> str | None:
    return _TIME.get(game.state.players[0])


def become(game: Game, time: str) -> None:
    before, active = time_of_day(game), game.state.active
    if before == time:
        return
    for player in game.state.players:
        _TIME.set(game, player.seat, time)
    game.emit(ev.KeywordActionTaken(active, DAY_AND_NIGHT_TURN if before else "begin day and night", None, game.cause))


def check_last_turn(game: Game) -> None:
    """731.2."""
    if time := time_of_day(game):
        memory = game.state.memory
        cast = memory.casters_last_turn.count(memory.active_last_turn)
        become(game, NIGHT if cast == 0 else DAY if cast > 1 else time)
