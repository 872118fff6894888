"""107.4h: mana from a snow source, which is all that can pay {S}."""

from typing import Final

from events.state import GameObject
from server.rules.core.game import Game
from server.rules.core.mana_symbols import SNOW
from server.rules.core.model.mana_abilities import Purpose

# The name under which a spell that counts it remembers the snow mana that paid for it.
SNOW_SPENT: Final = "snow mana spent"


def is_snow(game: Game, source: GameObject | None) -> bool:
    return source is not None and "Snow" in game.traits(source).supertypes


def snow_in_pool(game: Game, seat: int) -> str:
    return game.state.memory.snow_mana.get(seat, "")


def counts_snow(game: Game, purpose: Purpose) -> bool:
    """Whether it is a spell that does more for each {S} spent on it."""
    return isinstance(purpose, GameObject) and SNOW in game.face(purpose).wished_mana
