"""Puts a `Game` together with the parts that it cannot import, since they import it."""

from typing import Final

from events.state import GameState
from server.rules.actions.counter_rules import COUNTER_ABILITIES
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.core.game import Game
from server.rules.core.supplied_abilities import SuppliedAbilities
from server.rules.layers.caches import GameCaches
from server.rules.stack.turning_up import TurnUp
from server.rules.variants import variant_of

_SUPPLIED: Final = SuppliedAbilities(COUNTER_ABILITIES, (TurnUp(),), variant_of)


def new_game(state: GameState, catalogue: Catalogue, chance: Chance) -> Game:
    return Game(state, catalogue, chance, _SUPPLIED, GameCaches)
