from collections.abc import Callable
from typing import Any, TypeVar

from events.state import GameState
from events.vocabulary import Event

E = TypeVar("E", bound=Event)
Projection = Callable[[GameState, E], None]

PROJECTIONS: dict[type[Event], Projection[Any]] = {}


def projects(kind: type[E]) -> Callable[[Projection[E]], Projection[E]]:
    def register(projection: Projection[E]) -> Projection[E]:
        PROJECTIONS[kind] = projection
        return projection

    return register


def only_tell(*kinds: type[Event]) -> None:
    """Registers events that explain the game but change nothing in it."""
    for kind in kinds:
        PROJECTIONS[kind] = lambda state, event: None


def claim_id(state: GameState, new_id: int) -> None:
    if new_id >= state.memory.next_id:
        state.memory.next_id = new_id + 1


def note_choice(state: GameState) -> None:
    """A player chose something, so whatever came before is no loop of mandatory actions."""
    memory = state.memory
    memory.forced_triggers = 0
    if memory.loop_mark:
        memory.loop_mark, memory.loop_lows, memory.loop_progress, memory.loop_ends = "", {}, 0, 0
