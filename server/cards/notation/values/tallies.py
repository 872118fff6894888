"""Differences, and numbers that count an object's counters, colors and mana symbols, or the names in a group."""

from typing import ClassVar, Literal

from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.likeness import Quality, qualities, size_of
from server.cards.notation.objects.qualities import Measure
from server.cards.notation.words.counting import Counting
from server.cards.notation.words.english import COLOR_NAMES, figure
from server.rules.core.context import Context
from server.rules.core.model.parts import Amount, Number, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.effects.names import names_of


class Minus(Amount, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    first: Number
    second: Number

    def value(self, ctx: Context) -> int:
        return ctx.number(self.first) - ctx.number(self.second)

    def describe(self, words: Words) -> str:
        return f"{figure(self.first, words)} minus {figure(self.second, words)}"


class AllCountersOn(Counting, frozen=True):
    """Of every kind."""

    sight: ClassVar[Sight] = Sight.STATE
    subject: Selector

    def value(self, ctx: Context) -> int:
        return sum(sum(each.counters.values()) for each in ctx.known(self.subject))

    def things(self, words: Words, plural: bool) -> str:
        return f"counter{'s' * plural} on {self.subject.describe(words)}"


class QualitiesOf(Counting, frozen=True):
    """The different ones among the objects, as they are or last were."""

    sight: ClassVar[Sight] = Sight.STATE
    quality: Quality
    subject: Selector

    def value(self, ctx: Context) -> int:
        return len({name for each in ctx.known(self.subject) for name in qualities(ctx, each, self.quality)})

    def things(self, words: Words, plural: bool) -> str:
        return f"{self.quality}{'s' * plural} {'among' if self.subject.plural else 'of'} {self.subject.describe(words)}"


class ManaSymbols(Counting, frozen=True):
    """107.4e: a hybrid symbol is each of its colors."""

    sight: ClassVar[Sight] = Sight.STATE
    color: str
    subject: Selector

    def value(self, ctx: Context) -> int:
        return sum(ctx.game.traits(each).mana_cost.count(self.color) for each in ctx.known(self.subject))

    def things(self, words: Words, plural: bool) -> str:
        costs = f"mana cost{'s' * self.subject.plural} of {self.subject.describe(words)}"
        return f"{COLOR_NAMES[self.color]} mana symbol{'s' * plural} in the {costs}"


class NamesAmong(Counting, frozen=True):
    """201.2b."""

    sight: ClassVar[Sight] = Sight.STATE
    group: Each

    def value(self, ctx: Context) -> int:
        return len({names for each in ctx.objects(self.group) if any(names := names_of(ctx.game, each))})

    def things(self, words: Words, plural: bool) -> str:
        return f"different name{'s' * plural} among {self.group.phrase(words, plural=True)}"


class SummaryOfThose(Amount, frozen=True):
    """Of objects that were named before, as they are or last were."""

    how: Literal["total", "greatest"]
    measure: Measure
    these: Selector

    def value(self, ctx: Context) -> int:
        numbers = [size_of(ctx, each, self.measure) for each in ctx.known(self.these)]
        return sum(numbers) if self.how == "total" else max(numbers, default=0)

    def describe(self, words: Words) -> str:
        return f"the {self.how} {self.measure} {'of' if self.how == 'total' else 'among'} {self.these.describe(words)}"
