"""702.24 and 702.30: cumulative upkeep and echo."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.building import when
from server.cards.notation.costs.costs import cost, cost_label
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.optional import Unless
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.objects.references import SELF, THE_PLAYER, YOU
from server.cards.notation.triggers.steps import BeginningOf
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Effect, Trigger
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.triggers import trigger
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


class UpkeepUnpaid(Trigger, frozen=True):
    """No event tells of it, so the cumulative upkeep sets it off."""

    watches: ClassVar[tuple[type[Event], ...]] = ()

    def describe(self, words: Words) -> str:
        return f"when a player doesn't pay {words.itself}'s cumulative upkeep"


class _PayForAge(Effect, frozen=True):
    price: Cost

    def run(self, ctx: Context) -> Play[None]:
        upkeep = Unless(SacrificeIt(SELF), YOU, cost(*[self.price] * ctx.source.counters.get(_AGE, 0)))
        if not (yield from upkeep.is_paid(ctx)):
            for ability in ctx.game.traits(ctx.source).parts:
                if isinstance(ability, Triggered) and isinstance(ability.trigger, UpkeepUnpaid):
                    owner = Context(ctx.game, ctx.source, ctx.source.controller)
                    trigger(owner, ability, {THE_PLAYER.name: (ctx.controller,)})
            yield from upkeep.effect.run(ctx)

    def describe(self, words: Words) -> str:
        return f"sacrifice it unless you {self.price.as_instruction(words)} for each age counter on it"


def cumulative_upkeep(price: Cost) -> Keyword:
    ability = when(BeginningOf("upkeep"), AddCounters(SELF, _AGE, 1), _PayForAge(price), only_if=_StillHere())
    return Keyword("cumulative upkeep", (ability,), cost_label(price))
