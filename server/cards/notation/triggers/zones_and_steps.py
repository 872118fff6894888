"""Trigger conditions. Each binds the subject of its event as `IT`."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Final, Literal

from events import vocabulary as ev
from events.prompts import STEP_NAMES
from events.values import Bindings, Step, is_player
from events.vocabulary import Event
from server.cards.notation.objects.filters import THIS, Source
from server.cards.notation.objects.matching import AllOf, AnyOf, Filter
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import (
    IT,
    IT_BEFORE,
    THE_PLAYER,
    YOU,
    Players,
    Remembered,
    You,
    any_one_of,
)
from server.cards.notation.values.amounts import ThatMuch
from server.cards.notation.words.english import agreeing, indefinite, possessive
from server.rules.core.context import Context
from server.rules.core.model.node import Words
from server.rules.core.model.parts import Selector, Trigger

# In an event between two objects, the one that is not its subject.
OTHER_ONE: Final = Remembered("other", "the other one")
_NOT_CREATURES: Final = ("artifact", "enchantment", "land", "Aura", "Equipment", "Saga", "Spacecraft", "Vehicle")


def whenever(filter: Filter, verb: str, words: Words) -> str:
    once = isinstance(filter, Source) and verb.startswith(("enters", "dies", "leaves", "is put into"))
    return f"{'when' if once else 'whenever'} {any_that_is(filter, words)} {verb}"


def whenever_player(who: Selector, verb: str, words: Words) -> str:
    return f"whenever {any_one_of(who, words)} {agreeing(verb, who.plural)}"


def any_that_is(filter: Filter, words: Words) -> str:
    if isinstance(filter, Source):
        return words.itself
    if isinstance(filter, AllOf) and isinstance(filter.filters[0], Source | Among):
        known, rest = filter.filters[0], AllOf(filter.filters[1:])
        proviso = f"it is {any_that_is(rest, words)}".replace("it is a permanent you own", "you own it")
        return f"{any_that_is(known, words)} (if {proviso})"
    if isinstance(filter, AnyOf) and isinstance(filter.filters[0], Among):
        return " or ".join(any_that_is(each, words) for each in filter.filters)
    return filter.describe(words) if isinstance(filter, Among) else indefinite(filter.phrase(words))


def fits(ctx: Context, filter: Filter, entity: int | None) -> bool:
    """Whether it is an object that matches, as it is or last was."""
    each = None if entity is None else ctx.game.state.find(entity)
    return each is not None and filter.matches(ctx, each)


def if_player(ctx: Context, who: Selector, seat: int) -> Iterator[Bindings]:
    if seat in who.select(ctx):
        yield {} if isinstance(who, You) else {THE_PLAYER.name: (seat,)}


def if_matches(ctx: Context, filter: Filter, looked_at: int | None, bound: int | None) -> Iterator[Bindings]:
    if fits(ctx, filter, looked_at):
        yield {} if bound is None else {IT.name: (bound,)}


class Enters(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged, ev.TokenCreated)
    filter: Filter = THIS

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if isinstance(event, ev.TokenCreated):
            return if_matches(ctx, self.filter, event.object, event.object)
        if isinstance(event, ev.ZoneChanged) and event.destination == "battlefield":
            return if_matches(ctx, self.filter, event.new_object, event.new_object)
        return ()

    def describe(self, words: Words) -> str:
        return whenever(self.filter, "enters", words)


class Dies(Trigger, frozen=True):
    """700.4: is put into a graveyard from the battlefield."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)
    looks_back: ClassVar[bool] = True
    filter: Filter = THIS

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if isinstance(event, ev.ZoneChanged) and (event.origin, event.destination) == ("battlefield", "graveyard"):
            found = if_matches(ctx, self.filter, event.object, event.new_object)
            return [{**values, IT_BEFORE.name: (event.object or 0,)} for values in found]
        return ()

    def describe(self, words: Words) -> str:
        # 700.4: the two mean the same, but players say "dies" of creatures.
        subject = words.itself if isinstance(self.filter, Source) else self.filter.noun()
        thing = subject.removeprefix("this ") in _NOT_CREATURES
        return whenever(self.filter, "is put into a graveyard from the battlefield" if thing else "dies", words)


class Leaves(Trigger, frozen=True):
    """603.6c: also when the permanent leaves the game with its owner."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged, ev.PlayerLeft)
    looks_back: ClassVar[bool] = True
    filter: Filter = THIS

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        gone: list[int] = []
        if isinstance(event, ev.PlayerLeft):
            gone = [each.id for each in ctx.game.moved_this_turn("leave") if each.owner == event.seat]
        elif isinstance(event, ev.ZoneChanged) and event.origin == "battlefield" and event.object is not None:
            gone = [event.object]
        for each in gone:
            if fits(ctx, self.filter, each):
                yield {} if isinstance(self.filter, Source) else {IT_BEFORE.name: (each,)}

    def describe(self, words: Words) -> str:
        return whenever(self.filter, "leaves the battlefield", words)


class PutIntoGraveyard(Trigger, frozen=True):
    """From anywhere, so it does not look back (603.6c)."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if isinstance(event, ev.ZoneChanged) and event.destination == "graveyard":
            return if_matches(ctx, self.filter, event.new_object, event.new_object)
        return ()

    def describe(self, words: Words) -> str:
        return whenever(self.filter, "is put into a graveyard from anywhere", words)


class Casts(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.SpellCast,)
    filter: Filter
    who: Selector = YOU

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if isinstance(event, ev.SpellCast) and event.casting.seat in self.who.select(ctx):
            caster: Bindings = {} if isinstance(self.who, You) else {THE_PLAYER.name: (event.casting.seat,)}
            return [values | caster for values in if_matches(ctx, self.filter, event.object, event.object)]
        return ()

    def describe(self, words: Words) -> str:
        if isinstance(self.filter, Source):
            return "when you cast this spell"
        caster = f"{any_one_of(self.who, words)} {agreeing('cast', self.who.plural)}"
        return f"whenever {caster} {indefinite(self.filter.phrase(words, head='spell'))}"


class BeginningOf(Trigger, frozen=True):
    """800.4j: a turn whose player has left still has its steps, but they are no longer `of_a_player`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.StepBegan,)
    step: Step
    whose: Selector = YOU
    of_a_player: bool = False

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if not (isinstance(event, ev.StepBegan) and event.step == self.step):
            return ()
        active = ctx.game.state.active
        every = isinstance(self.whose, Players) and not (self.whose.opponents_only or self.of_a_player)
        if not (every or active in self.whose.select(ctx)):
            return ()
        return [{} if isinstance(self.whose, You) else {THE_PLAYER.name: (active,)}]

    def describe(self, words: Words) -> str:
        whose = possessive(self.whose, words)
        if self.step in ("begin_combat", "end_combat"):
            return f"at the {STEP_NAMES[self.step]} on {whose} turn"
        return f"at the beginning of {whose} {STEP_NAMES[self.step]}"


class BeginningOfNext(BeginningOf, frozen=True):
    """For a delayed trigger, which fires only once."""

    def describe(self, words: Words) -> str:
        whose = "the" if isinstance(self.whose, Players) else possessive(self.whose, words)
        if self.step == "end_combat":
            return f"at {whose} next end of combat"
        return f"at the beginning of {whose} next {STEP_NAMES[self.step]}"


class DealsCombatDamageToAPlayer(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.DamageDealt,)

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.DamageDealt)
        if event.combat and event.source == ctx.source.id and is_player(event.target):
            yield {IT.name: (event.target,), ThatMuch.name: event.amount}

    def describe(self, words: Words) -> str:
        return f"whenever {words.itself} deals combat damage to a player"


class ChangesLife(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.LifeChanged,)
    who: Selector
    verb: Literal["gain", "lose"]

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        if not isinstance(event, ev.LifeChanged) or event.seat not in self.who.select(ctx):
            return
        if (event.change > 0) == (self.verb == "gain"):
            yield {THE_PLAYER.name: (event.seat,), ThatMuch.name: abs(event.change)}

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, self.verb, words)} life"


class BeginningOfSecondMain(BeginningOf, frozen=True):
    """505.1b: not of the main phases that are added after it."""

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        return super().occurrences(ctx, event) if ctx.game.state.memory.this_turn.main_phases == 2 else ()
