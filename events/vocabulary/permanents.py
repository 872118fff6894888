"""What only some kinds of permanent do: phasing, being prepared, and having doors."""

from events.vocabulary.base import Event


class Phased(Event, frozen=True, tag="phased"):
    """702.26: at once, permanents phased out, and are treated as though they did not exist, and others phased in."""

    out: tuple[int, ...] = ()
    back: tuple[int, ...] = ()
    cause: int | None = None


class SpellPrepared(Event, frozen=True, tag="spell_prepared"):
    """722.3c: a player created `object` in exile, a copy of the prepare spell that is this `face` of a card."""

    object: int
    card: str
    definition: str
    face: int
    controller: int


class DoorsChanged(Event, frozen=True, tag="doors_changed"):
    """709.5: the `door` of a Room was `unlocked` or locked, and the Room is now this `face` of its card."""

    object: int
    face: int
    door: str
    unlocked: bool = True
    cause: int | None = None
