"""122.6: who put counters on a permanent this turn, and whether they were its first."""

from collections.abc import Iterator
from itertools import product, repeat
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import IT, YOU
from server.cards.notation.triggers.status import GetsCounters
from server.cards.notation.triggers.triggers import if_player, whenever_player
from server.cards.notation.values.amounts import ThatMuch
from server.cards.notation.words.english import indefinite, told_to
from server.rules.actions.counters import place_counters
from server.rules.core.ceilings import MOST_PROPOSED
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Selector, Trigger
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.proposals import PutCounters
from server.rules.core.questions import Play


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


_PUT: Final = "put "


class PutsCounters(Trigger, frozen=True):
    """Of one kind, or with no `counter` of any. It triggers once for each kind, or `singly` for each counter."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.CountersChanged,)
    who: Selector
    filter: Filter
    counter: str = ""
    singly: bool = False

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        bearer = ctx.game.state.find(event.target)
        if event.change <= 0 or self.counter not in ("", event.counter) or not bearer or bearer.zone != "battlefield":
            return
        putters = [seat for seat, total in _put_on(ctx, event.target, event.counter) if total == event.total]
        for values in if_player(ctx, self.who, putters[-1]) if putters else ():
            if self.filter.matches(ctx.with_values(ctx.values | values), bearer):
                for amount in repeat(1, min(event.change, MOST_PROPOSED)) if self.singly else [event.change]:
                    yield values | {IT.name: (bearer.id,), ThatMuch.name: amount, _PUT + event.counter: amount}

    def describe(self, words: Words) -> str:
        kind = f"{self.counter} counter".strip()
        counters = indefinite(kind) if self.singly else f"one or more {kind}s"
        return f"{whenever_player(self.who, 'put', words)} {counters} on {any_that_is(self.filter, words)}"


class PutTheSameCounters(Effect, frozen=True):
    """Those that set off a `PutsCounters`."""

    subject: Selector
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        put = {
            name.removeprefix(_PUT): n for name, n in ctx.values.items() if name.startswith(_PUT) and isinstance(n, int)
        }
        for seat, each, counter in product(ctx.players(self.who), ctx.permanents(self.subject), put):
            yield from place_counters(ctx.game, PutCounters(each.id, counter, put[counter], seat))

    def describe(self, words: Words) -> str:
        return f"{told_to(self.who, 'put', words)} as many counters of the same kinds on {self.subject.describe(words)}"
