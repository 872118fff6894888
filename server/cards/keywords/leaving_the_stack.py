"""614.1a: the bases of the keywords that change where their own spell goes."""

from typing import ClassVar

from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement, Scope
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move


class LeavingTheStack(Replacement, frozen=True):
    """A keyword that changes where its own spell goes."""

    watches: ClassVar[type] = Move

    @property
    def scope(self) -> Scope:
        return "stack"

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return proposal.subject is ctx.source and self.applies_to_its_spell(ctx, proposal)

    def applies_to_its_spell(self, ctx: Context, move: Move) -> bool:
        raise NotImplementedError


class ThenExiled(LeavingTheStack, frozen=True):
    """For a spell that was cast with the `keyword` of the subclass."""

    rule: ClassVar[str]

    def applies_to_its_spell(self, ctx: Context, move: Move) -> bool:
        return self.keyword in ctx.choices.paid and move.destination != "exile"

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination, proposal.rule = "exile", self.rule

    def describe(self, words: Words) -> str:
        return "Exile this card as it leaves the stack."
