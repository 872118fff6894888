"""A player yields to an ability by its text, so here the words decide who is asked. The rerun takes the record's."""

from collections import defaultdict, deque
from collections.abc import Iterable

from msgspec.structs import replace

from events import vocabulary as ev
from events.vocabulary import Event


class AbilityTexts:
    def __init__(self, recorded: Iterable[Event]) -> None:
        self._texts: defaultdict[str, deque[str]] = defaultdict(deque)
        for card, text in filter(None, map(_for_the_stack, recorded)):
            self._texts[card].append(text)

    def as_recorded(self, event: Event, _: int) -> Event:
        if not ((ability := _for_the_stack(event)) and self._texts[ability[0]]):
            return event
        text = self._texts[ability[0]].popleft()
        if isinstance(event, ev.AbilityTriggered):
            return ev.AbilityTriggered(replace(event.trigger, text=text))
        return replace(event, text=text)


def _for_the_stack(event: Event) -> tuple[str, str] | None:
    """The card and the text of an ability that is on its way there."""
    if isinstance(event, ev.AbilityTriggered):
        return event.trigger.card, event.trigger.text
    return (event.card, event.text) if isinstance(event, ev.AbilityActivated) and event.object is not None else None
