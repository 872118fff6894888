"""613: a modification that goes by the object that it modifies."""

from events.state import GameObject
from events.values import Bound
from server.rules.core.context import Context
from server.rules.core.model.parts import Modification


class ByObject(Modification, frozen=True):
    """It declares no `sight`, so the layers are worked out in full while it applies."""

    def measure(self, ctx: Context) -> Bound:
        return 0

    def measure_for(self, subject: GameObject) -> Bound:
        raise NotImplementedError
