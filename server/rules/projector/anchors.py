"""Anchors: the moments at which the state is all that the rules need to go on."""

from collections.abc import Iterable
from typing import Final

from events import vocabulary as ev
from events.projections import fold
from events.state import GameState
from events.vocabulary import Event

ANCHORS: Final = (ev.GameStarted, ev.PriorityGranted, ev.StateSet)


class AnchoredLog:
    """A log as it is read: folded into `anchor` up to its last anchor, with the events since as its `tail`."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.anchor = GameState()
        self.tail: list[Event] = []
        self.extend(events)

    def extend(self, events: Iterable[Event]) -> None:
        for event in events:
            self.tail.append(event)
            if isinstance(event, ANCHORS):
                fold(self.tail, self.anchor)
                self.tail.clear()

    def latest(self) -> GameState:
        """A copy of the state after the last event."""
        return fold(self.tail, self.anchor.copy())
