"""702.34: flashback."""

from collections.abc import Iterable
from typing import ClassVar

from server.cards.keywords.on_stack import LeavingTheStack
from server.cards.notation.costs import cost
from server.rules.context import Context
from server.rules.model.abilities import Keyword, Scope
from server.rules.model.costs import Cost
from server.rules.model.node import Words
from server.rules.model.rule_effects import CastPermission, Permit
from server.rules.proposals import Move


class _CastFromGraveyard(CastPermission, frozen=True):
    cost: Cost

    @property
    def scope(self) -> Scope:
        return "graveyard"

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        return [Permit(ctx.source, self.cost, "flashback")] if seat == ctx.source.owner else ()

    def describe(self, words: Words) -> str:
        return f"You may cast this card from your graveyard for {self.cost.describe(words)}."


class _ThenExiled(LeavingTheStack, frozen=True):
    keyword: ClassVar[str | None] = "flashback"

    def applies_to_its_spell(self, ctx: Context, move: Move) -> bool:
        return "flashback" in ctx.choices.paid and move.destination != "exile"

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination, proposal.rule = "exile", "702.34a"

    def describe(self, words: Words) -> str:
        return "Exile this card as it leaves the stack."


def flashback(mana: str) -> Keyword:
    return Keyword("flashback", (_CastFromGraveyard(cost(mana)), _ThenExiled()), mana)
