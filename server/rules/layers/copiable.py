"""613.2: layer 1, from the layers that a permanent has over its own card to its copiable values.

Unlike the other layers it is stored, since a copy keeps what it found (707.2b). `Game.face` reads the result.
"""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from events.state import GameObject
from events.values import Copiable
from server.rules.core.game import PROPOSED, Game
from server.rules.core.marks import Mark
from server.rules.core.model.copying import FACE_DOWN_PERMANENTS, MERGED, ONE_FACE
from server.rules.core.proposals import Move

FLIPPED: Final = Mark("flipped", int)
LOCKED_ROOM: Final = 4
DOUBLE_FACED: Final = ("transform", "modal_dfc")
# The layers that are cards or tokens.
COMPONENTS: Final = ("own", "over", "under", "meld")


def worked_out(game: Game, layers: Sequence[Copiable], *, face_down: bool = False, flipped: bool = False) -> Copiable:
    """In timestamp order, and then 613.2b. The first layer of a face-down object is what being so makes it."""
    # 710.2: being flipped is a status, which picks the half of whatever flip card the permanent is.
    first, *rest = (
        replace(each, face=int(flipped)) if game.definition(each.definition).layout == "flip" else each
        for each in layers
    )
    values, token = first, first.token
    for each in rest:
        if each.how == "over":
            values, token = replace(each, exceptions=(*each.exceptions, *_merged(values))), each.token  # 730.2d
        elif each.how == "under":
            values = replace(values, exceptions=(*values.exceptions, *_merged(each)))
        else:
            values = each
    values = first if face_down else values
    return Copiable(values.definition, values.face, values.exceptions, token=token)


def _merged(values: Copiable) -> list[str]:
    exceptions = (each if each.startswith(MERGED) else MERGED * 2 + each for each in values.exceptions)
    return [f"{MERGED}{values.face}{MERGED}{values.definition}", *exceptions]


def copiable_values(game: Game, original: GameObject, exceptions: Sequence[str] = ()) -> Copiable:
    """707.2: what a copy of it gets, as a layer, with the `exceptions` of the copy effect."""
    layers = [each for each in original.layers if each.how != "text"]
    values = worked_out(game, layers, face_down=original.is_face_down)
    if original.zone == "battlefield" and game.definition(values.definition).layout == "room":
        values = replace(values, face=LOCKED_ROOM)  # 709.5c: being unlocked is no copiable value.
    # 707.8a, 730.2i
    is_two_faced = game.definition(values.definition).layout in DOUBLE_FACED
    borrowed = is_two_faced and len(layers) > 1 and ONE_FACE not in values.exceptions
    return Copiable(values.definition, values.face, (*values.exceptions, *[ONE_FACE] * borrowed, *exceptions), "copy")


def with_values(game: Game, each: GameObject, values: Copiable) -> GameObject:
    """A stand-in for the object as it would be with those copiable values, before any other effect."""
    twin = replace(each, id=PROPOSED, definition=values.definition, face=values.face, copy_exceptions=values.exceptions)
    twin.traits = game.face(twin).traits
    return twin


def as_it_would_enter(game: Game, proposal: Move) -> GameObject:
    """614.12, 707.5, 708.3: the object of a move to the battlefield, with the copiable values that it will have."""
    subject = proposal.subject
    if proposal.face_down:
        return with_values(game, subject, Copiable(FACE_DOWN_PERMANENTS[proposal.face_down], 0, proposal.listed))
    if not proposal.layers and subject.face_down is None and subject.face == proposal.face:
        return subject
    own = replace(subject.own, face=proposal.face)
    return with_values(game, subject, worked_out(game, (own, *proposal.layers)))


def face_up(game: Game, card: GameObject) -> GameObject:
    """406.3a: a stand-in for a face-down card in exile, as it is once it has been turned up to be played."""
    own = card.own
    return replace(card, card=own.card, definition=own.definition, traits=game.printed_face(card).traits)
