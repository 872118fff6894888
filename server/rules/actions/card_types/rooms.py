"""709.5: Rooms. A Room's faces are the whole card, each door alone, both doors unlocked, and neither."""

from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from server.rules.core.game import Game
from server.rules.core.proposals import Move
from server.rules.layers.copiable import LOCKED_ROOM

# The number of a face with unlocked doors is the sum of theirs.
DOORS: Final = (1, 2)
BOTH_UNLOCKED: Final = 3


def is_room(game: Game, each: GameObject) -> bool:
    return game.definition(each.definition).layout == "room"


def unlocked_doors(game: Game, room: GameObject) -> list[int]:
    return [door for door in DOORS if room.face & door] if is_room(game, room) else []


def door_name(game: Game, room: GameObject, door: int) -> str:
    return game.definition(room.definition).faces[door].traits.name


def enter_locked(game: Game, proposal: Move) -> None:
    """709.5d."""
    if proposal.subject.zone != "stack" and is_room(game, proposal.subject):
        proposal.face = LOCKED_ROOM


def turn_lock(game: Game, room: GameObject, door: int) -> None:
    """Unlocks a locked door, and locks an unlocked one."""
    face = (room.face ^ door) & BOTH_UNLOCKED
    game.emit(ev.DoorsChanged(room.id, face or LOCKED_ROOM, door_name(game, room, door), bool(face & door), game.cause))
