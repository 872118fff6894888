"""702.27: buyback."""

from typing import ClassVar

from server.cards.keywords.leaving_the_stack import LeavingTheStack
from server.cards.keywords.priced import priced
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.costs.costs import cost
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move


class _BackToHand(LeavingTheStack, frozen=True):
    keyword: ClassVar[str | None] = "buyback"

    def applies_to_its_spell(self, ctx: Context, move: Move) -> bool:
        return move.finishes_resolving and "buyback" in ctx.choices.paid

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination, proposal.rule = "hand", "702.27a"

    def describe(self, words: Words) -> str:
        return "Put this spell into its owner's hand as it resolves."


def buyback(price: str | Cost) -> Keyword:
    return priced("buyback", cost(price), AlsoPay(cost(price), "buyback"), _BackToHand())
