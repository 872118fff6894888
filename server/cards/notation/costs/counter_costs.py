"""118, 122: costs that put counters on permanents or take them off."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from events.state import GameObject
from server.cards.notation.costs.costs import Measured, PickedCost, is_yours_in
from server.cards.notation.words.english import counted
from server.rules.actions.counters import can_get_counters, put_counters, remove_counters
from server.rules.core.context import Context
from server.rules.core.model.costs import Claim, CostPart
from server.rules.core.model.parts import Number
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.layers.continuous_effect import toughness_from


class RemoveOwnCounters(Measured, frozen=True):
    automatic: ClassVar[bool] = True
    counter: str
    count: Number = 1

    def toughness(self, ctx: Context) -> int:
        return toughness_from(self.counter) * ctx.count(self.count)

    def payable(self, ctx: Context) -> bool:
        return ctx.game.exists(ctx.source) and ctx.source.counters.get(self.counter, 0) >= ctx.count(self.count)

    def claims(self, ctx: Context) -> Iterable[Claim]:
        source = ctx.source
        return [((f"{self.counter} counters", source.id), ctx.count(self.count), source.counters.get(self.counter, 0))]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        if ctx.game.exists(ctx.source):
            remove_counters(ctx.game, ctx.source.id, self.counter, ctx.count(self.count))
        yield from ()

    def describe(self, words: Words) -> str:
        return f"remove {counted(self.count, f'{self.counter} counter', words)} from {words.itself}"


class PutOwnCounters(CostPart, frozen=True):
    automatic: ClassVar[bool] = True
    counter: str
    count: int = 1

    def toughness(self, ctx: Context) -> int:
        return -toughness_from(self.counter) * self.count

    def payable(self, ctx: Context) -> bool:
        return is_yours_in(ctx, "battlefield") and can_get_counters(ctx, ctx.source.id, self.counter)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        if ctx.game.exists(ctx.source):
            yield from put_counters(ctx, ctx.source.id, self.counter, self.count, by_effect=False)

    def describe(self, words: Words) -> str:
        return f"put {counted(self.count, f'{self.counter} counter', words)} on {words.itself}"


class CountersCost(PickedCost, frozen=True):
    """Puts counters on a permanent, or with a negative `change` takes them off."""

    verb: ClassVar[str] = "choose"
    counter: str = "-1/-1"
    change: int = 1

    def candidates(self, ctx: Context) -> list[GameObject]:
        if self.change > 0:
            return [each for each in super().candidates(ctx) if can_get_counters(ctx, each.id, self.counter)]
        return [each for each in super().candidates(ctx) if each.counters.get(self.counter, 0) + self.change >= 0]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        for each in filter(ctx.game.exists, picked):
            if self.change < 0:
                remove_counters(ctx.game, each.id, self.counter, -self.change)
            else:
                yield from put_counters(ctx, each.id, self.counter, self.change, by_effect=False)

    def describe(self, words: Words) -> str:
        counters = counted(abs(self.change), f"{self.counter} counter", words)
        things = self.things(words)
        return f"put {counters} on {things}" if self.change > 0 else f"remove {counters} from {things}"
