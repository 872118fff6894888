"""702.24 and 702.30: cumulative upkeep and echo."""

from collections.abc import Iterable
from typing import Final

from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.building import when
from server.cards.notation.costs.costs import cost, cost_label
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.optional import Unless
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.objects.references import SELF, YOU
from server.cards.notation.triggers.steps import BeginningOf
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.turn.since_last_upkeep import NotesArrival, is_newcomer

_AGE: Final = "age"


class _FirstUpkeep(BeginningOf, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        return super().occurrences(ctx, event) if is_newcomer(ctx.source) else ()

    def describe(self, words: Words) -> str:
        return f"at the beginning of your first upkeep with {words.itself}"


def echo(price: Cost) -> Keyword:
    ability = when(_FirstUpkeep("upkeep"), Unless(SacrificeIt(SELF), YOU, price))
    return Keyword("echo", (NotesArrival(), ability), cost_label(price))


class _StillHere(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return ctx.game.exists(ctx.source)

    def describe(self, words: Words) -> str:
        return f"{words.itself} is on the battlefield"


class _PayForAge(Effect, frozen=True):
    price: Cost

    def run(self, ctx: Context) -> Play[None]:
        return Unless(SacrificeIt(SELF), YOU, cost(*[self.price] * ctx.source.counters.get(_AGE, 0))).run(ctx)

    def describe(self, words: Words) -> str:
        return f"sacrifice it unless you {self.price.as_instruction(words)} for each age counter on it"


def cumulative_upkeep(price: Cost) -> Keyword:
    ability = when(BeginningOf("upkeep"), AddCounters(SELF, _AGE, 1), _PayForAge(price), only_if=_StillHere())
    return Keyword("cumulative upkeep", (ability,), cost_label(price))
