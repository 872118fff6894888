"""701.27e, 708.8: trigger conditions about a permanent that turns over."""

from collections.abc import Iterable
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.objects.matching import Filter, fits
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.triggers.triggers import if_matches, whenever
from server.rules.core.context import Context
from server.rules.core.model.parts import Trigger
from server.rules.core.model.words import Words


class TurnsFaceUp(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.TurnedFaceUp,)
    filter: Filter
    by_you: bool = False

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.TurnedFaceUp)
        if self.by_you and event.seat != ctx.controller:
            return ()
        is_permanent = event.object in ctx.game.state.battlefield
        return if_matches(ctx, self.filter, event.object, event.object) if is_permanent else ()

    def describe(self, words: Words) -> str:
        if self.by_you:
            return f"whenever you turn {any_that_is(self.filter, words)} face up"
        return whenever(self.filter, "is turned face up", words)


class Transforms(Trigger, frozen=True):
    """It is asked about as it is afterwards, when it must also fit `into`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.Transformed,)
    filter: Filter
    into: Filter | None = None

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.Transformed)
        became = self.into is None or fits(ctx, self.into, event.object)
        return if_matches(ctx, self.filter, event.object, event.object) if became else ()

    def describe(self, words: Words) -> str:
        into = "" if self.into is None else getattr(self.into, "name", "") or any_that_is(self.into, words)
        return whenever(self.filter, f"transforms{' into ' * bool(into)}{into}", words)
