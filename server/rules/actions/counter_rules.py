"""122.1h: a permanent with a finality counter is exiled instead of going to a graveyard."""

from typing import ClassVar, Final

from server.rules.core.context import Context
from server.rules.core.model.node import Words
from server.rules.core.proposals import Move
from server.rules.effects.replacement import Inherent


class _Finality(Inherent, frozen=True):
    watches: ClassVar[type] = Move
    keyword: ClassVar[str | None] = "finality"

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return proposal.destination == "graveyard"

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination = "exile"

    def describe(self, words: Words) -> str:
        return "It has a finality counter, so it is exiled instead."


FINALITY: Final = _Finality()
