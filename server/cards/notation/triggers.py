"""Trigger conditions. Each binds the subject of its event as `IT`."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Literal

from events import vocabulary as ev
from events.values import Bindings, Step, is_player
from events.vocabulary import Event
from events.wording import STEP_NAMES
from server.cards.notation.amounts import ThatMuch
from server.cards.notation.english import agreeing, indefinite, possessive
from server.cards.notation.filters import THIS, Filter, Source
from server.cards.notation.references import IT, IT_BEFORE, THE_PLAYER, YOU, Players, You, any_one_of
from server.rules.context import Context
from server.rules.model.node import Words
from server.rules.model.parts import Selector, Trigger


def _subject(filter: Filter, verb: str, words: Words) -> str:
    if isinstance(filter, Source):
        return f"when {words.itself} {verb}"
    return f"whenever {indefinite(filter.phrase(words))} {verb}"


def _if_matches(ctx: Context, filter: Filter, looked_at: int | None, bound: int | None) -> Iterator[Bindings]:
    each = None if looked_at is None else ctx.game.state.find(looked_at)
    if each is not None and filter.matches(ctx, each):
        yield {} if bound is None else {IT.name: (bound,)}


class Enters(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged, ev.TokenCreated)
    filter: Filter = THIS

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if isinstance(event, ev.TokenCreated):
            return _if_matches(ctx, self.filter, event.object, event.object)
        if isinstance(event, ev.ZoneChanged) and event.destination == "battlefield":
            return _if_matches(ctx, self.filter, event.new_object, event.new_object)
        return ()

    def describe(self, words: Words) -> str:
        return _subject(self.filter, "enters", words)


class Dies(Trigger, frozen=True):
    """700.4: is put into a graveyard from the battlefield."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)
    looks_back: ClassVar[bool] = True
    filter: Filter = THIS

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if isinstance(event, ev.ZoneChanged) and (event.origin, event.destination) == ("battlefield", "graveyard"):
            found = _if_matches(ctx, self.filter, event.object, event.new_object)
            return [{**values, IT_BEFORE.name: (event.object or 0,)} for values in found]
        return ()

    def describe(self, words: Words) -> str:
        return _subject(self.filter, "dies", words)


class Leaves(Trigger, frozen=True):
    """603.6c: also when the permanent leaves the game with its owner."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged, ev.PlayerLeft)
    looks_back: ClassVar[bool] = True

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if isinstance(event, ev.ZoneChanged):
            return [{}] if event.object == ctx.source.id else ()
        return [{}] if isinstance(event, ev.PlayerLeft) and event.seat == ctx.source.owner else ()

    def describe(self, words: Words) -> str:
        return _subject(THIS, "leaves the battlefield", words)


class PutIntoGraveyard(Trigger, frozen=True):
    """From anywhere, so it does not look back (603.6c)."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if isinstance(event, ev.ZoneChanged) and event.destination == "graveyard":
            return _if_matches(ctx, self.filter, event.new_object, event.new_object)
        return ()

    def describe(self, words: Words) -> str:
        return _subject(self.filter, "is put into a graveyard from anywhere", words)


class Casts(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.SpellCast,)
    filter: Filter
    who: Selector = YOU

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if isinstance(event, ev.SpellCast) and event.casting.seat in self.who.select(ctx):
            caster: Bindings = {} if isinstance(self.who, You) else {THE_PLAYER.name: (event.casting.seat,)}
            return [values | caster for values in _if_matches(ctx, self.filter, event.object, event.object)]
        return ()

    def describe(self, words: Words) -> str:
        if isinstance(self.filter, Source):
            return "when you cast this spell"
        caster = f"{any_one_of(self.who, words)} {agreeing('cast', self.who.plural)}"
        return f"whenever {caster} {indefinite(self.filter.phrase(words, head='spell'))}"


class BeginningOf(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.StepBegan,)
    step: Step
    whose: Selector = YOU

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        began = isinstance(event, ev.StepBegan) and event.step == self.step
        active = ctx.game.state.active
        if not began or active not in self.whose.select(ctx):
            return ()
        return [{} if isinstance(self.whose, You) else {THE_PLAYER.name: (active,)}]

    def describe(self, words: Words) -> str:
        return (
            f"at the beginning of {possessive(self.whose, words)} {STEP_NAMES[self.step].removeprefix('beginning of ')}"
        )


class BeginningOfNext(BeginningOf, frozen=True):
    """For a delayed trigger, which fires only once."""

    def describe(self, words: Words) -> str:
        whose = "the" if isinstance(self.whose, Players) else possessive(self.whose, words)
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
            yield {IT.name: (event.seat,), ThatMuch.name: abs(event.change)}

    def describe(self, words: Words) -> str:
        return f"whenever {any_one_of(self.who, words)} {agreeing(self.verb, self.who.plural)} life"
