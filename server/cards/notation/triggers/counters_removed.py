"""122: counters that come off the source."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.values.amounts import ThatMuch
from server.rules.core.ceilings import MOST_PROPOSED
from server.rules.core.context import Context
from server.rules.core.model.parts import Trigger
from server.rules.core.model.words import Words


class LosesCounters(Trigger, frozen=True):
    """Once for them all, for each counter `singly`, or only for the `last`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.CountersChanged,)
    counter: str
    how: Literal["together", "singly", "last"]

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        if (event.target, event.counter) != (ctx.source.id, self.counter) or event.change > 0:
            return
        if self.how == "singly":
            yield from ({} for _ in range(min(-event.change, MOST_PROPOSED)))
        elif self.how == "together" or not event.total:
            yield {ThatMuch.name: -event.change}

    def describe(self, words: Words) -> str:
        counters = {
            "together": "one or more {} counters are",
            "singly": "a {} counter is",
            "last": "the last {} counter is",
        }
        return f"whenever {counters[self.how].format(self.counter)} removed from {words.itself}"
