"""Costs that tap, untap, return or choose permanents, or change their counters."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.costs.costs import SHOWN, TAPPED, Measured, PickedCost, is_yours_in, payers_objects
from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.english import counted
from server.rules.actions.tapping import change_counters, tap, untap
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.costs import CostPart
from server.rules.core.model.node import Words
from server.rules.core.model.parts import Number
from server.rules.core.questions import Play
from server.rules.layers.mana_value import mana_value


class TapCost(PickedCost, frozen=True):
    """302.6 is about the {T} symbol alone, so a creature that has just arrived can pay this."""

    verb: ClassVar[str] = "tap"

    def candidates(self, ctx: Context) -> list[GameObject]:
        return [each for each in super().candidates(ctx) if not each.tapped]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        TAPPED.bind(ctx, picked)
        tap(ctx.game, picked)
        yield from ()


class UntapSelf(CostPart, frozen=True):
    """107.6, 302.6."""

    def payable(self, ctx: Context) -> bool:
        source, traits = ctx.source, ctx.game.traits(ctx.source)
        sick = source.summoning_sick and "Creature" in traits.types and "haste" not in traits.keywords
        return is_yours_in(ctx, "battlefield") and source.tapped and not sick

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        untap(ctx.game, [ctx.source])
        yield from ()

    def describe(self, words: Words) -> str:
        return "{Q}"


class ReturnCost(PickedCost, frozen=True):
    verb: ClassVar[str] = "return"

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, picked, "hand", "return")

    def describe(self, words: Words) -> str:
        place = "its owner's hand" if self.count == 1 else "their owners' hands"
        return f"return {self.things(words)} to {place}"


class ReturnSelf(CostPart, frozen=True):
    spends_source: ClassVar[bool] = True

    def payable(self, ctx: Context) -> bool:
        return is_yours_in(ctx, "battlefield")

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, [ctx.source], "hand", "return")

    def describe(self, words: Words) -> str:
        return f"return {words.itself} to its owner's hand"


class ChooseCost(PickedCost, frozen=True):
    verb: ClassVar[str] = "choose"

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        SHOWN.bind(ctx, picked)
        for each in picked:
            ctx.game.emit(ev.KeywordActionTaken(ctx.controller, "choose", each.id, ctx.game.cause))
        yield from ()


class RemoveOwnCounters(Measured, frozen=True):
    automatic: ClassVar[bool] = True
    counter: str
    count: Number = 1

    def payable(self, ctx: Context) -> bool:
        return ctx.game.exists(ctx.source) and ctx.source.counters.get(self.counter, 0) >= ctx.count(self.count)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        if ctx.game.exists(ctx.source):
            change_counters(ctx.game, ctx.source.id, self.counter, -ctx.count(self.count))
        yield from ()

    def describe(self, words: Words) -> str:
        return f"remove {counted(self.count, f'{self.counter} counter', words)} from {words.itself}"


class PutOwnCounters(CostPart, frozen=True):
    automatic: ClassVar[bool] = True
    counter: str
    count: int = 1

    def payable(self, ctx: Context) -> bool:
        return is_yours_in(ctx, "battlefield")

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        if ctx.game.exists(ctx.source):
            change_counters(ctx.game, ctx.source.id, self.counter, self.count)
        yield from ()

    def describe(self, words: Words) -> str:
        return f"put {counted(self.count, f'{self.counter} counter', words)} on {words.itself}"


class CountersCost(PickedCost, frozen=True):
    """Puts counters on a permanent, or with a negative `change` takes them off."""

    verb: ClassVar[str] = "choose"
    counter: str = "-1/-1"
    change: int = 1

    def candidates(self, ctx: Context) -> list[GameObject]:
        return [each for each in super().candidates(ctx) if each.counters.get(self.counter, 0) + self.change >= 0]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        for each in filter(ctx.game.exists, picked):
            change_counters(ctx.game, each.id, self.counter, self.change)
        yield from ()

    def describe(self, words: Words) -> str:
        counters = counted(abs(self.change), f"{self.counter} counter", words)
        things = self.things(words)
        return f"put {counters} on {things}" if self.change > 0 else f"remove {counters} from {things}"


class _Total(CostPart, frozen=True):
    picks: ClassVar[bool] = True
    total: int

    def worth(self, ctx: Context, each: GameObject) -> int:
        raise NotImplementedError

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return min(1, self.total), len(self.candidates(ctx))

    def ways(self, ctx: Context, among: Sequence[GameObject]) -> Iterator[tuple[GameObject, ...]]:
        """Those that make mana are needed last. Of the others, the least that is enough alone, or else the greatest."""
        for spared in range(sum(bool(ctx.game.traits(each).mana_abilities) for each in among), -1, -1):
            left = sorted(among[: len(among) - spared], key=lambda each: self.worth(ctx, each))
            picked: list[GameObject] = []
            lacking = self.total
            while lacking > 0 and left:
                picked.append(next((each for each in left if self.worth(ctx, each) >= lacking), left[-1]))
                left = [each for each in left if each is not picked[-1]]
                lacking -= self.worth(ctx, picked[-1])
            if lacking <= 0:
                yield tuple(picked)

    def objection(self, ctx: Context, picked: Sequence[GameObject]) -> str | None:
        worth = sum(self.worth(ctx, each) for each in picked)
        return None if worth >= self.total else f"Those add up to {worth}, and {self.total} is needed."


class TapTotalPower(_Total, frozen=True):
    verb: ClassVar[str] = "tap"
    filter: Filter

    def worth(self, ctx: Context, each: GameObject) -> int:
        return ctx.game.traits(each).power

    def candidates(self, ctx: Context) -> list[GameObject]:
        mine = payers_objects(ctx, "battlefield")
        return [each for each in mine if not each.tapped and self.filter.matches(ctx, each)]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        TAPPED.bind(ctx, picked)
        tap(ctx.game, picked)
        yield from ()

    def describe(self, words: Words) -> str:
        return f"tap {self.filter.phrase(words, plural=True)} with total power {self.total} or more"


class CollectEvidence(_Total, frozen=True):
    """701.59a."""

    verb: ClassVar[str] = "exile"

    def worth(self, ctx: Context, each: GameObject) -> int:
        return mana_value(ctx.game, each)

    def candidates(self, ctx: Context) -> list[GameObject]:
        return [each for each in payers_objects(ctx, "graveyard") if each.kind == "card"]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, picked, "exile", "exile")
        ctx.game.emit(ev.KeywordActionTaken(ctx.controller, "collect evidence", cause=ctx.game.cause))

    def describe(self, words: Words) -> str:
        return f"exile cards with total mana value {self.total} or more from your graveyard"
