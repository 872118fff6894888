"""Changes to what an object is beneath all other effects: copies, merged permanents and face-down objects."""

from typing import Literal

from events.values import Copiable, FaceDown
from events.vocabulary.base import Event


class CopiableChanged(Event, frozen=True, tag="copiable_changed"):
    """613.2: a permanent has other copiable `values`, by the `name` given. Without `layers` they are its own."""

    object: int
    name: str
    reason: Literal["copy", "ended", "text", "mutate", "meld", "flip", "turned"]
    values: Copiable
    layers: tuple[Copiable, ...] = ()
    cause: int | None = None


class FaceShown(Event, frozen=True, tag="face_shown"):
    """406.3, 708.5, 708.9: other players than before may look at an object, which stays face down."""

    object: int
    face_down: FaceDown


class TurnedFaceDown(Event, frozen=True, tag="turned_face_down"):
    """708.2a: a permanent now goes by the name `card`, with a new timestamp (613.7f). `copiable_changed` follows."""

    object: int
    card: str
    face_down: FaceDown
    timestamp: int
    cause: int | None = None


class TurnedFaceUp(Event, frozen=True, tag="turned_face_up"):
    """708.8: `seat` turned `card` face up, perhaps for a cost with `x`. `copiable_changed` follows."""

    object: int
    card: str
    seat: int
    timestamp: int
    x: int | None = None
    cause: int | None = None
