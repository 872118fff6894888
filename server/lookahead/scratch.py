from typing import TYPE_CHECKING

from server.rules.projector.projector import Projector

if TYPE_CHECKING:
    from server.lookahead.simulation import Simulation


def scratch_copy(game: "Simulation") -> Projector:
    """The bare rules on a copy, which are quicker since they keep no trail."""
    return game.copy()._running()
