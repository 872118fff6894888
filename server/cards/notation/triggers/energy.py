"""107.14: getting energy."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.values.amounts import ThatMuch
from server.rules.core.context import Context
from server.rules.core.model.parts import Trigger
from server.rules.core.model.words import Words


class GetsEnergy(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.CountersChanged,)

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        if (event.target, event.counter) == (ctx.controller, "energy") and event.change > 0:
            yield {ThatMuch.name: event.change}

    def describe(self, words: Words) -> str:
        return "whenever you get energy"
