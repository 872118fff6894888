"""603.2: trigger conditions about what a player does. Most bind a player other than you as `THE_PLAYER`."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Literal

from events import vocabulary as ev
from events.values import HIDDEN_ZONES, Bindings
from events.vocabulary import Event
from server.cards.notation.objects.filters import CARD, Source
from server.cards.notation.objects.matching import Filter, fits
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import IT, IT_BEFORE, THE_PLAYER, YOU, You, any_one_of, their
from server.cards.notation.objects.undefined import UNDEFINED, is_undefined, undefined_id
from server.cards.notation.triggers.triggers import if_matches, if_player, whenever_player
from server.cards.notation.values.amounts import ThatMuch
from server.cards.notation.values.history import draws_this_turn
from server.cards.notation.words.english import ORDINALS, agreeing, indefinite
from server.rules.core.context import Context
from server.rules.core.keys import built_alike
from server.rules.core.model.parts import Selector, Trigger
from server.rules.core.model.words import Words


class Draws(Trigger, frozen=True):
    """Every card, or only the `nth` of a turn."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)
    who: Selector
    nth: int | None = None

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        if event.reason != "draw" or ctx.game.state.turn == 0:
            return
        if self.nth is None or event.object in draws_this_turn(ctx.game, event.owner)[self.nth - 1 : self.nth]:
            yield from if_player(ctx, self.who, event.owner)

    def describe(self, words: Words) -> str:
        card = "a card" if self.nth is None else f"{their(self.who)} {ORDINALS[self.nth - 1]} card each turn"
        return f"{whenever_player(self.who, 'draw', words)} {card}"


class Discards(Trigger, frozen=True):
    """Binds the card as `IT_BEFORE`, and as `IT` too if it went to the graveyard."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)
    who: Selector
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        card = event.new_object
        if event.reason != "discard" or card is None:
            return
        if (event.rule, event.destination) == (UNDEFINED, "library"):
            card = undefined_id(card)
        if fits(ctx, self.filter, card) or (is_undefined(card) and built_alike(self.filter, CARD)):
            found = {IT_BEFORE.name: (card,), IT.name: (card,) * (event.destination == "graveyard")}
            yield from ({**values, **found} for values in if_player(ctx, self.who, event.owner))

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'discard', words)} {any_that_is(self.filter, words)}"


class MadeToDiscard(Discards, frozen=True):
    """By a spell or ability of an opponent, as it resolves."""

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        cause = None if event.cause is None else ctx.game.state.find(event.cause)
        if cause is not None and cause.controller != ctx.controller:
            yield from super().occurrences(ctx, event)

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)} because of an opponent's spell or ability"


class Sacrifices(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)
    looks_back: ClassVar[bool] = True
    who: Selector
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        was = ctx.game.state.find(event.object or 0) if event.reason == "sacrifice" else None
        if was is not None and self.filter.matches(ctx, was):
            now = () if event.new_object is None or event.destination in HIDDEN_ZONES else (event.new_object,)
            for values in if_player(ctx, self.who, was.controller):
                yield values | {IT_BEFORE.name: (was.id,), IT.name: now}

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'sacrifice', words)} {any_that_is(self.filter, words)}"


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


class CastsNth(Casts, frozen=True):
    """The `nth` of that player's spells this turn that fit."""

    nth: int = 1

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.SpellCast)
        cast = ctx.game.state.memory.this_turn.spells
        theirs = [spell for seat, spell in cast if seat == event.casting.seat and fits(ctx, self.filter, spell)]
        if event.object in theirs[self.nth - 1 : self.nth]:
            yield from super().occurrences(ctx, event)

    def describe(self, words: Words) -> str:
        spell = f"{their(self.who)} {ORDINALS[self.nth - 1]} {self.filter.phrase(words, head='spell')}"
        return f"{whenever_player(self.who, 'cast', words)} {spell} each turn"


class Copies(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.SpellCopied,)
    who: Selector
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.SpellCopied)
        if fits(ctx, self.filter, event.object):
            yield from (values | {IT.name: (event.object,)} for values in if_player(ctx, self.who, event.controller))

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'copy', words)} {any_that_is(self.filter, words)}"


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


class TakesAction(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.KeywordActionTaken,)
    who: Selector
    action: str

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.KeywordActionTaken)
        if event.action == self.action:
            yield from if_player(ctx, self.who, event.seat)

    def describe(self, words: Words) -> str:
        verb, *rest = self.action.split()
        return " ".join([whenever_player(self.who, verb, words), *rest])
