"""122.6: who put counters on a permanent this turn, and whether they were its first."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.triggers.status import GetsCounters
from server.rules.core.context import Context
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


def _put_on(ctx: Context, target: int, counter: str) -> list[tuple[int, int]]:
    """Who put them, and the total after that."""
    return [each[2:] for each in ctx.game.state.memory.this_turn.counters if each[:2] == (target, counter)]


class YouPutCounters(GetsCounters, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        putters = [seat for seat, total in _put_on(ctx, event.target, self.counter) if total == event.total]
        if putters[-1:] == [ctx.controller]:
            yield from super().occurrences(ctx, event)

    def describe(self, words: Words) -> str:
        return f"whenever you put one or more {self.counter} counters on {any_that_is(self.filter, words)}"


class GetsFirstCounters(GetsCounters, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        totals = [total for _, total in _put_on(ctx, event.target, self.counter)]
        if totals[:1] == [event.total] and totals.count(event.total) == 1:
            yield from super().occurrences(ctx, event)

    def describe(self, words: Words) -> str:
        return f"whenever {any_that_is(self.filter, words)} gets its first {self.counter} counters of the turn"


class GotCountersFromYou(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    counter: str

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return any(seat == ctx.controller for seat, _ in _put_on(ctx, each.id, self.counter))

    def describe(self, words: Words) -> str:
        return f"that you put {self.counter} counters on this turn"
