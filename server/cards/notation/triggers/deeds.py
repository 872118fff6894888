"""603.2: trigger conditions about playing lands, activating, creating, attaching, transforming and being hurt."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.objects.matching import Filter, fits
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import IT, OTHER_ONE, THE_PLAYER, any_one_of, their
from server.cards.notation.triggers.combined import Around
from server.cards.notation.triggers.damage import DAMAGE_KINDS
from server.cards.notation.triggers.triggers import if_matches, if_player, whenever, whenever_player
from server.cards.notation.values.amounts import ThatMuch
from server.cards.notation.words.english import ORDINALS, agreeing
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.parts import Selector, Trigger
from server.rules.core.model.words import Words


class PlaysLand(Trigger, frozen=True):
    """305.1. Binds the land as `IT`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.LandPlayed,)
    who: Selector
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.LandPlayed)
        played = [new for _, new, reason in ctx.game.state.memory.this_turn.moves if reason == "play"]
        for land in played[-1:]:
            if fits(ctx, self.filter, land):
                yield from (values | {IT.name: (land,)} for values in if_player(ctx, self.who, event.seat))

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'play', words)} {any_that_is(self.filter, words)}"


class Activates(Trigger, frozen=True):
    """An ability that uses the stack, which it binds as `IT`, of a permanent that fits `source`, or of anything."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.AbilityActivated,)
    who: Selector
    source: Filter | None = None
    loyalty: bool = False

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.AbilityActivated)
        if event.object is None or event.link is None:
            return
        source, ability = ctx.game.state.find(event.source or 0), ctx.game.catalogue.ability(event.link.ability)
        if self.source and not (source and source.zone == "battlefield" and self.source.matches(ctx, source)):
            return
        if not self.loyalty or (isinstance(ability, Activated) and ability.cost.loyalty is not None):
            yield from (values | {IT.name: (event.object,)} for values in if_player(ctx, self.who, event.controller))

    def describe(self, words: Words) -> str:
        of = "" if self.source is None else f" of {any_that_is(self.source, words)}"
        ability = f"a loyalty ability{of}" if self.loyalty else f"an ability{of} other than a mana ability"
        return f"{whenever_player(self.who, 'activate', words)} {ability}"


class CreatesToken(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.TokenCreated,)
    who: Selector
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.TokenCreated)
        if fits(ctx, self.filter, event.object):
            yield from (values | {IT.name: (event.object,)} for values in if_player(ctx, self.who, event.controller))

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'create', words)} {any_that_is(self.filter, words)}"


class Shuffles(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.LibraryShuffled,)
    who: Selector

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.LibraryShuffled)
        return if_player(ctx, self.who, event.seat)

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'shuffle', words)} {their(self.who)} library"


class Performs(Trigger, frozen=True):
    """A permanent does a keyword action, as when it explores."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.KeywordActionTaken,)
    filter: Filter
    action: str

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.KeywordActionTaken)
        return if_matches(ctx, self.filter, event.object, event.object) if event.action == self.action else ()

    def describe(self, words: Words) -> str:
        verb, space, rest = self.action.partition(" ")
        return whenever(self.filter, agreeing(verb, False) + space + rest, words)


class PlayerIsDamaged(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.DamageDealt,)
    who: Selector
    combat: bool | None = None

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.DamageDealt)
        if self.combat in (None, event.combat):
            yield from (each | {ThatMuch.name: event.amount} for each in if_player(ctx, self.who, event.target))

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'are', words)} dealt {DAMAGE_KINDS[self.combat]}"


class BecomesAttached(Trigger, frozen=True):
    """603.2e: also as it enters attached. It binds the attachment as `IT`, and its host as `OTHER_ONE`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.Attached,)
    filter: Filter
    host: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.Attached)
        if fits(ctx, self.filter, event.object) and fits(ctx, self.host, event.target):
            yield {IT.name: (event.object,), OTHER_ONE.name: (event.target,)}

    def describe(self, words: Words) -> str:
        return whenever(self.filter, f"becomes attached to {any_that_is(self.host, words)}", words)


class GetsNthCounter(Trigger, frozen=True):
    """122.7."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.CountersChanged,)
    counter: str
    nth: int

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        mine = (event.target, event.counter) == (ctx.source.id, self.counter)
        return [{}] if mine and event.total - event.change < self.nth <= event.total else ()

    def describe(self, words: Words) -> str:
        return f"when the {ORDINALS[self.nth - 1]} {self.counter} counter is put on {words.itself}"


class AttacksPlayer(Trigger, frozen=True):
    """508.3e: once for each of `whom` that one of `who` attacks, who is bound as `THE_PLAYER`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.AttackersDeclared,)
    who: Selector
    whom: Selector

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.AttackersDeclared)
        for seat in self.whom.select(ctx) if event.seat in self.who.select(ctx) else ():
            if any(each.target == seat for each in event.attacks):
                yield {THE_PLAYER.name: (seat,)}

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'attack', words)} {any_one_of(self.whom, words)}"


class CausedByAnOpponent(Around, frozen=True):
    """The move is part of the resolution of what an opponent controls, who is bound as `THE_PLAYER`."""

    reason: str | None = None

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged | ev.PlayerLeft)
        cause = ctx.game.state.find(event.cause or 0) if isinstance(event, ev.ZoneChanged) else None
        if cause and cause.controller != ctx.controller and self.reason in (None, getattr(event, "reason", "")):
            yield from (each | {THE_PLAYER.name: (cause.controller,)} for each in self.trigger.occurrences(ctx, event))

    def describe(self, words: Words) -> str:
        how = "by being destroyed by" if self.reason else "because of"
        return f"{self.trigger.describe(words)} {how} a spell or ability that an opponent controls"
