"""118, 122: costs that remove counters of the payer's choice, or all of a kind."""

from collections.abc import Sequence
from typing import ClassVar

from events.state import GameObject
from server.cards.notation.costs.costs import PickedCost, payers_objects
from server.cards.notation.effects.changing.chosen_counters import COUNTERS_REMOVED, choose_counters, take_counters
from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.english import counted
from server.rules.core.asking import ask_objects
from server.rules.core.context import GREATEST_NUMBER, Context
from server.rules.core.model.costs import CostPart
from server.rules.core.model.parts import Number
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class RemoveAllOwnCounters(CostPart, frozen=True):
    """None pays it too. Binds how many as `COUNTERS_REMOVED`."""

    counter: str

    def payable(self, ctx: Context) -> bool:
        return ctx.game.exists(ctx.source)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        ctx.values[COUNTERS_REMOVED.name] = take_counters(ctx, ctx.source, {self.counter: GREATEST_NUMBER})
        yield from ()

    def describe(self, words: Words) -> str:
        return f"remove all {self.counter} counters from {words.itself}"


class RemoveCountersFromOne(PickedCost, frozen=True):
    """So `many`, of any kinds."""

    verb: ClassVar[str] = "choose"
    many: Number = 1

    def candidates(self, ctx: Context) -> list[GameObject]:
        many = ctx.count(self.many)
        return [each for each in super().candidates(ctx) if sum(each.counters.values()) >= many]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        many = ctx.count(self.many)
        for each in picked:
            take_counters(ctx, each, (yield from choose_counters(ctx, each, "", many, many, "remove")))

    def describe(self, words: Words) -> str:
        return f"remove {counted(self.many, 'counter', words)} from {self.things(words)}"


class RemoveAnyCountersAmong(CostPart, frozen=True):
    """The payer takes them off one at a time, from any of their permanents that fit."""

    filter: Filter
    count: int

    def _holders(self, ctx: Context) -> list[GameObject]:
        return [each for each in payers_objects(ctx, "battlefield") if each.counters and self.filter.matches(ctx, each)]

    def payable(self, ctx: Context) -> bool:
        return sum(sum(each.counters.values()) for each in self._holders(ctx)) >= self.count

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        for _ in range(self.count):
            ask = ask_objects(
                ctx.game,
                ctx.controller,
                "choose",
                self._holders(ctx),
                ctx.source,
                "choose where to remove a counter from",
            )
            for each in (yield from ask.pick(1, 1)):
                take_counters(ctx, each, (yield from choose_counters(ctx, each, "", 1, 1, "remove")))

    def describe(self, words: Words) -> str:
        return f"remove {counted(self.count, 'counter', words)} from among {self.filter.phrase(words, plural=True)}"
