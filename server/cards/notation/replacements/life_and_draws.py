"""119.7, 614.1a: replacement effects on gaining life and on drawing."""

from typing import ClassVar

from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement
from server.rules.core.model.parts import Selector
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Draw, GainLife


class DoubleYourLifeGain(Replacement, frozen=True):
    watches: ClassVar[type] = GainLife

    def applies(self, ctx: Context, proposal: GainLife) -> bool:
        return proposal.seat == ctx.controller

    def amend(self, ctx: Context, proposal: GainLife) -> None:
        proposal.amount *= 2

    def describe(self, words: Words) -> str:
        return "If you would gain life, you gain twice as much instead."


class GainMoreLife(DoubleYourLifeGain, frozen=True):
    more: int

    def amend(self, ctx: Context, proposal: GainLife) -> None:
        proposal.amount += self.more

    def describe(self, words: Words) -> str:
        return f"If you would gain life, you gain {self.more} more instead."


class CannotGainLife(Replacement, frozen=True):
    """119.7."""

    watches: ClassVar[type] = GainLife
    commutes: ClassVar[bool] = True
    who: Selector

    def applies(self, ctx: Context, proposal: GainLife) -> bool:
        return proposal.seat in self.who.select(ctx)

    def amend(self, ctx: Context, proposal: GainLife) -> None:
        proposal.cancelled = True

    def describe(self, words: Words) -> str:
        return sentence(f"{self.who.describe(words)} can't gain life")


class DoubleYourDraws(Replacement, frozen=True):
    watches: ClassVar[type] = Draw

    def applies(self, ctx: Context, proposal: Draw) -> bool:
        return proposal.seat == ctx.controller

    def amend(self, ctx: Context, proposal: Draw) -> None:
        proposal.cancelled, proposal.doubled_by = True, (self, ctx.source.id)

    def describe(self, words: Words) -> str:
        return "If you would draw a card, you draw two instead."
