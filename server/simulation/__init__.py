"""Games with no network and no clock. The names in `__all__` are public."""

from server.lookahead.simulation import Simulation
from server.simulation.bot_games import Entrant as Entrant
from server.simulation.bot_games import SimulatedGame as SimulatedGame

__all__ = ["Simulation"]
