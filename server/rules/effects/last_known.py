"""608.2i: whether a permanent entered as a land, whatever it has become since."""

from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Traits
from server.rules.core.game import Game

# Only a permanent that entered otherwise than it is printed has one.
_MARKS: Final = {True: "entered as a land", False: "entered as a nonland"}


def note_entry_type(game: Game, permanent: GameObject, traits: Traits) -> None:
    """For a permanent whose `traits` are about to be logged."""
    land = "Land" in traits.types
    if land != ("Land" in permanent.traits.types) and any(_arrival(each) == permanent.id for each in game.unnoticed):
        game.emit(ev.MarkChanged(permanent.id, _MARKS[land], 1))


def _arrival(event: ev.Event) -> int | None:
    if isinstance(event, ev.ZoneChanged):
        return event.new_object
    return event.object if isinstance(event, ev.TokenCreated) else None


def entered_as_a_land(game: Game, permanent: GameObject) -> bool:
    """For one that entered this turn."""
    for land, mark in _MARKS.items():
        if mark in permanent.marks:
            return land
    turns = sum(each == permanent.id for each, _ in game.state.memory.this_turn.transformations)
    return game.definition(permanent.definition).faces[permanent.face ^ turns % 2].is_land
