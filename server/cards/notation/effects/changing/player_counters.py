"""122.1: counters that a player gets or loses, other than poison and energy."""

from typing import ClassVar

from server.cards.notation.objects.references import YOU
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import counted, does
from server.rules.actions.counters import put_counters, remove_counters
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class GetCounters(Effect, frozen=True):
    scales: ClassVar[str] = "count"
    counter: str
    count: Number = 1
    who: Selector = YOU

    def possible(self, ctx: Context) -> bool | None:
        return True

    def run(self, ctx: Context) -> Play[None]:
        count = ctx.count(self.count)
        for seat in ctx.players(self.who):
            yield from put_counters(ctx, seat, self.counter, count)

    def describe(self, words: Words) -> str:
        counters = counted(unit(self.count), f"{self.counter} counter", words)
        return f"{does(self.who, 'get', words)} {counters}{for_each(self.count, words)}"


class LoseCounters(Effect, frozen=True):
    """All of one kind."""

    counter: str
    who: Selector

    def apply(self, ctx: Context) -> None:
        for seat in ctx.players(self.who):
            remove_counters(ctx.game, seat, self.counter, ctx.game.state.players[seat].counters.get(self.counter, 0))

    def describe(self, words: Words) -> str:
        return f"{does(self.who, 'lose', words)} all {self.counter} counters"


class DoubleYourCounters(Effect, frozen=True):
    """701.10e."""

    def run(self, ctx: Context) -> Play[None]:
        for counter, count in list(ctx.game.state.players[ctx.controller].counters.items()):
            yield from put_counters(ctx, ctx.controller, counter, count)

    def describe(self, words: Words) -> str:
        return "double the number of each kind of counter you have"
