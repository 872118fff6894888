"""Objects coming into being, changing zones, being shown and ceasing to exist."""

from events.values import FaceDown, Zone
from events.vocabulary.base import Event


class ZoneChanged(Event, frozen=True, tag="zone_changed"):
    """`object` left `origin` and became `new_object` in `destination`. An id or name that is hidden is left out.

    `reason` is the action, such as `draw`, `cast` or `destroy`; `replaced_by` names the keywords and cards whose
    replacement effects changed the move. `size`, which only judges see, is the power and toughness that a card's text
    gave it in the hand or library that it left (608.2h).

    If the new object is `face_down`, `card` is only what such objects are called. One that leaves exile `unseen` is
    named to none but those who see where it goes. A card that was `part_of` a permanent has no `object` of its own.
    The card's `role` is shown to those who see the new object.
    """

    owner: int
    origin: Zone
    destination: Zone
    reason: str
    card: str | None = None
    object: int | None = None
    new_object: int | None = None
    controller: int | None = None
    face: int = 0
    tapped: bool = False
    bottom: bool = False
    replaced_by: tuple[str, ...] = ()
    cause: int | None = None
    rule: str | None = None
    size: tuple[int, int] | None = None
    face_down: FaceDown | None = None
    unseen: bool = False
    part_of: int | None = None
    role: str = ""
    # Whether the new object has the counters of the old, despite 122.2.
    keeps_counters: bool = False


class TokenCreated(Event, frozen=True, tag="token_created"):
    """A token entered the battlefield. `definition` is the key under which it was described."""

    object: int
    card: str
    definition: str
    controller: int
    face: int = 0
    tapped: bool = False
    copy_exceptions: tuple[str, ...] = ()
    cause: int | None = None


class EmblemCreated(Event, frozen=True, tag="emblem_created"):
    """114.2: a player got an emblem."""

    object: int
    card: str
    definition: str
    controller: int
    cause: int | None = None


class ObjectRemoved(Event, frozen=True, tag="object_removed"):
    """A token, a copy or an ability ceased to exist."""

    owner: int
    zone: Zone
    card: str
    rule: str
    object: int | None = None


class LibraryShuffled(Event, frozen=True, tag="library_shuffled"):
    """Draw number `draw` of the game's randomness gave a library this `order`, from the bottom up."""

    seat: int
    draw: int | None = None
    order: tuple[int, ...] = ()
    cause: int | None = None


class LibraryArranged(Event, frozen=True, tag="library_arranged"):
    """Cards already in a library went to its top and bottom. Both lists read from the top down."""

    seat: int
    top_count: int = 0
    bottom_count: int = 0
    top: tuple[int, ...] = ()
    bottom: tuple[int, ...] = ()
    cause: int | None = None


class CardsRevealed(Event, frozen=True, tag="cards_revealed"):
    """701.20: cards in a hidden zone were shown to everyone, by name alone."""

    owner: int
    zone: Zone
    cards: tuple[str, ...]
    cause: int | None = None


class CardsLookedAt(Event, frozen=True, tag="cards_looked_at"):
    """`seat` looked at cards in a hidden zone. Others learn only how many."""

    seat: int
    owner: int
    zone: Zone
    count: int
    cards: tuple[str, ...] = ()
    cause: int | None = None


class RevealedHandChanged(Event, frozen=True, tag="revealed_hand_changed"):
    """A player plays with these cards revealed, or, with none given, no longer does."""

    seat: int
    cards: tuple[str, ...] | None = None


class LibraryTopChanged(Event, frozen=True, tag="library_top_changed"):
    """401.5: the top card of a player's library that is `revealed`, or else that they alone see. None is no longer."""

    seat: int
    card: str | None = None
    revealed: bool = False


class CardCopied(Event, frozen=True, tag="card_copied"):
    """707.12: a copy of a card comes into being, for its `owner` to cast."""

    object: int
    card: str
    definition: str
    owner: int
    zone: Zone
    cause: int | None = None


class DrawFailed(Event, frozen=True, tag="draw_failed"):
    """121.4: a player had to draw from an empty library."""

    seat: int
