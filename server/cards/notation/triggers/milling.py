"""701.17: cards that are milled."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.values import HIDDEN_ZONES, Bindings
from events.vocabulary import Event
from server.cards.notation.objects.matching import Filter, fits
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import IT, IT_BEFORE
from server.cards.notation.triggers.triggers import if_player, whenever_player
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector, Trigger
from server.rules.core.model.words import Words


class Mills(Trigger, frozen=True):
    """701.17c: it finds the card in whichever public zone it went to, and binds it as `IT` in a graveyard."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)
    who: Selector
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        card = event.new_object or 0
        if event.reason == "mill" and event.destination not in HIDDEN_ZONES and fits(ctx, self.filter, card):
            found: Bindings = {IT_BEFORE.name: (card,), IT.name: (card,) * (event.destination == "graveyard")}
            yield from (values | found for values in if_player(ctx, self.who, event.owner))

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'mill', words)} {any_that_is(self.filter, words)}"
