"""The one fold, for the live game, a restart, a replay and a client's view. It knows no rules."""

from collections.abc import Iterable

from events.projections import (
    by_hand,
    chance,
    faces,
    hosting,
    permanents,
    shortcuts,
    stack,
    status,
    table,
    turns,
    zones,
)
from events.projections.registry import PROJECTIONS
from events.state import GameState
from events.vocabulary import Event

# Importing a module of projections registers them.
_REGISTERED = (by_hand, chance, permanents, faces, hosting, shortcuts, stack, status, table, turns, zones)


def apply(state: GameState, event: Event) -> None:
    """Changes `state` in place by one event."""
    PROJECTIONS[type(event)](state, event)


def fold(events: Iterable[Event], state: GameState | None = None) -> GameState:
    """Applies events in order, to `state` in place or to a new game, and returns that state."""
    if state is None:
        state = GameState()
    for event in events:
        PROJECTIONS[type(event)](state, event)
    return state
