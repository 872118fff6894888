"""800.4g-h: who makes a choice for a player who has left the game."""

from events.state import GameObject
from server.rules.core.game import Game


def possible_deputies(game: Game, seat: int, about: GameObject | None) -> tuple[int, list[int]]:
    """The player who names the deputy, and those whom they may name. With no object, a rule requires the choice."""
    remaining = game.apnap(seat)
    if about is None:
        return remaining[0], remaining[:1]
    resolving = None if game.cause is None else game.state.find(game.cause)
    controller = (resolving or about).controller
    opponents = [each for each in remaining if each != controller]
    # To name one is itself a choice that a rule requires, so it passes on from a controller who has left.
    return game.apnap(controller)[0], opponents or remaining
