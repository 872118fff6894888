"""107.1a: fractions of a number, the greater of two, and how far apart they are."""

from typing import ClassVar

from server.cards.notation.words.english import figure
from server.rules.core.context import Context
from server.rules.core.model.parts import Amount, Number
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class Fraction(Amount, frozen=True):
    """One of so many `parts`, rounded up."""

    sight: ClassVar[Sight] = Sight.OBJECT
    amount: Number
    parts: int

    def value(self, ctx: Context) -> int:
        return -(-ctx.count(self.amount) // self.parts)

    def describe(self, words: Words) -> str:
        return f"{figure(self.amount, words)} divided by {self.parts}, rounded up"


class GreaterOf(Amount, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    first: Number
    second: Number

    def value(self, ctx: Context) -> int:
        return max(ctx.number(self.first), ctx.number(self.second))

    def describe(self, words: Words) -> str:
        return f"the greater of {figure(self.first, words)} and {figure(self.second, words)}"


class Gap(Amount, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    first: Number
    second: Number

    def value(self, ctx: Context) -> int:
        return abs(ctx.number(self.first) - ctx.number(self.second))

    def describe(self, words: Words) -> str:
        return f"the difference between {figure(self.first, words)} and {figure(self.second, words)}"
