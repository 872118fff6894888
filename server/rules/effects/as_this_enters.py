"""614.12: the base of the replacement effects by which a permanent changes how it enters."""

from typing import ClassVar

from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement, Scope
from server.rules.core.proposals import Move


class AsThisEnters(Replacement, frozen=True):
    watches: ClassVar[type] = Move
    commutes: ClassVar[bool] = True

    @property
    def scope(self) -> Scope:
        return "itself"

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return proposal.destination == "battlefield"
