"""305.1: a land that is played from exile."""

from collections.abc import Iterable
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.rules.core.context import Context
from server.rules.core.model.parts import Trigger
from server.rules.core.model.words import Words


class PlaysLandFromExile(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        player = event.owner if event.controller is None else event.controller
        return [{}] if (event.reason, event.origin, player) == ("play", "exile", ctx.controller) else ()

    def describe(self, words: Words) -> str:
        return "whenever you play a land from exile"
