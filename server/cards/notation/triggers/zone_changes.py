"""603.6: trigger conditions about entering and leaving a zone."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings, Zone
from events.vocabulary import Event
from server.cards.notation.objects.filters import THIS, Source
from server.cards.notation.objects.matching import Filter, fits
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import IT, IT_BEFORE
from server.cards.notation.triggers.triggers import if_matches, whenever
from server.rules.core.context import Context
from server.rules.core.model.parts import Trigger
from server.rules.core.model.words import Words

_NOT_CREATURES: Final = ("artifact", "enchantment", "land", "Aura", "Equipment", "Saga", "Spacecraft", "Vehicle")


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


class LeavesYourGraveyard(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)
    looks_back: ClassVar[bool] = True
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        if (event.origin, event.owner) == ("graveyard", ctx.controller) and fits(ctx, self.filter, event.object):
            yield {}

    def describe(self, words: Words) -> str:
        return f"whenever {any_that_is(self.filter, words)} leaves your graveyard"


class PutIntoGraveyardFrom(PutIntoGraveyard, frozen=True):
    origin: Zone = "library"

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        return super().occurrences(ctx, event) if event.origin == self.origin else ()

    def describe(self, words: Words) -> str:
        return super().describe(words).replace("from anywhere", f"from a {self.origin}")


class LeavesFor(Trigger, frozen=True):
    """From the battlefield to that zone, or to any `other`. It binds `IT_BEFORE`, and `IT` if that is in exile."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)
    looks_back: ClassVar[bool] = True
    filter: Filter
    zone: Zone
    other: bool = False

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        goes_there = event.origin == "battlefield" and (event.destination == self.zone) != self.other
        if goes_there and fits(ctx, self.filter, event.object):
            now = (event.new_object or 0,) if event.destination == "exile" else ()
            yield {IT_BEFORE.name: (event.object or 0,), IT.name: now}

    def describe(self, words: Words) -> str:
        where = {"exile": "exile", "command": "the command zone"}.get(self.zone, f"a {self.zone}")
        return whenever(self.filter, f"leaves the battlefield for {'anywhere but ' * self.other}{where}", words)
