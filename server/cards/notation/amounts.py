"""Numbers that are worked out as an effect applies."""

from typing import ClassVar, Final

from server.cards.notation.english import figure, possessive
from server.cards.notation.groups import Each
from server.rules.context import Context
from server.rules.mana_value import mana_value
from server.rules.model.node import Words
from server.rules.model.parts import Amount, Number, Selector


class AnnouncedX(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return ctx.choices.x or 0

    def describe(self, words: Words) -> str:
        return "X"


class ThatMuch(Amount, frozen=True):
    """The amount in the event that triggered the ability."""

    name: ClassVar[str] = "amount"

    def value(self, ctx: Context) -> int:
        amount = ctx.values.get(self.name)
        return amount if isinstance(amount, int) else 0

    def describe(self, words: Words) -> str:
        return "that much"


class Count(Amount, frozen=True):
    group: Each

    def value(self, ctx: Context) -> int:
        return len(self.group.select(ctx))

    def describe(self, words: Words) -> str:
        return f"the number of {self.group.phrase(words, plural=True)}"


class HowMany(Amount, frozen=True):
    """How many objects an event bound, wherever they are now."""

    these: Selector

    def value(self, ctx: Context) -> int:
        return len(self.these.select(ctx))

    def describe(self, words: Words) -> str:
        return "their number"


class PowerOf(Amount, frozen=True):
    subject: Selector

    def value(self, ctx: Context) -> int:
        return sum(ctx.game.traits(each).power for each in ctx.known(self.subject))

    def describe(self, words: Words) -> str:
        return f"{possessive(self.subject, words)} power"


class ToughnessOf(Amount, frozen=True):
    subject: Selector

    def value(self, ctx: Context) -> int:
        return sum(ctx.game.traits(each).toughness for each in ctx.known(self.subject))

    def describe(self, words: Words) -> str:
        return f"{possessive(self.subject, words)} toughness"


class CountersOn(Amount, frozen=True):
    subject: Selector
    counter: str

    def value(self, ctx: Context) -> int:
        return sum(each.counters.get(self.counter, 0) for each in ctx.known(self.subject))

    def describe(self, words: Words) -> str:
        return f"the number of {self.counter} counters on {self.subject.describe(words)}"


class HandSize(Amount, frozen=True):
    who: Selector

    def value(self, ctx: Context) -> int:
        return sum(ctx.game.state.players[seat].hand_size for seat in ctx.players(self.who))

    def describe(self, words: Words) -> str:
        return f"the number of cards in {possessive(self.who, words)} hand"


class TimesPaid(Amount, frozen=True):
    keyword: str

    def value(self, ctx: Context) -> int:
        return ctx.choices.paid.count(self.keyword)

    def describe(self, words: Words) -> str:
        return f"the number of times its {self.keyword} cost was paid"


class Plus(Amount, frozen=True):
    first: Number
    second: Number

    def value(self, ctx: Context) -> int:
        return ctx.number(self.first) + ctx.number(self.second)

    def describe(self, words: Words) -> str:
        return f"{figure(self.first, words)} plus {figure(self.second, words)}"


class Times(Amount, frozen=True):
    factor: Number
    amount: Number

    def value(self, ctx: Context) -> int:
        return ctx.number(self.factor) * ctx.number(self.amount)

    def describe(self, words: Words) -> str:
        amount = figure(self.amount, words)
        return f"minus {amount}" if self.factor == -1 else f"{figure(self.factor, words)} times {amount}"


def times(factor: Number, amount: Number) -> Number:
    if isinstance(factor, int) and isinstance(amount, int):
        return factor * amount
    return amount if factor == 1 else 0 if factor == 0 else Times(factor, amount)


class ManaValueOf(Amount, frozen=True):
    subject: Selector

    def value(self, ctx: Context) -> int:
        return sum(mana_value(ctx.game, each) for each in ctx.known(self.subject))

    def describe(self, words: Words) -> str:
        return f"{possessive(self.subject, words)} mana value"


class LifeOf(Amount, frozen=True):
    who: Selector

    def value(self, ctx: Context) -> int:
        return sum(ctx.game.state.players[seat].life for seat in ctx.players(self.who))

    def describe(self, words: Words) -> str:
        return f"{possessive(self.who, words)} life total"


X: Final = AnnouncedX()
THAT_MUCH: Final = ThatMuch()
