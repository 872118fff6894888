"""Changes to permanents and players that move nothing."""

from typing import Literal

from events.values import Bound, Traits
from events.vocabulary.base import Event


class Tapped(Event, frozen=True, tag="tapped"):
    """Permanents became tapped, perhaps `to_attack` (508.1f)."""

    objects: tuple[int, ...]
    cause: int | None = None
    to_attack: bool = False


class Untapped(Event, frozen=True, tag="untapped"):
    """Permanents became untapped."""

    objects: tuple[int, ...]
    cause: int | None = None


class ManaAdded(Event, frozen=True, tag="mana_added"):
    """Mana entered a pool, one letter of WUBRGC for each.

    `snow`, `artifact` and `treasure` are the parts of it that such a source made.
    """

    seat: int
    mana: str
    source: int | None = None
    snow: str = ""
    artifact: str = ""
    treasure: str = ""


class ManaSpent(Event, frozen=True, tag="mana_spent"):
    """Mana from a pool paid a cost.

    `snow`, `artifact` and `treasure` are the parts of it that such sources made. `spell` is what any mana of
    artifacts paid for.
    """

    seat: int
    mana: str
    snow: str = ""
    artifact: str = ""
    treasure: str = ""
    spell: int | None = None


class ManaEmptied(Event, frozen=True, tag="mana_emptied"):
    """500.5: unspent mana was lost as a step ended."""

    seat: int


class LifeChanged(Event, frozen=True, tag="life_changed"):
    """A player gained or lost life, and now has `life`."""

    seat: int
    change: int
    life: int
    reason: str
    cause: int | None = None


class DamageDealt(Event, frozen=True, tag="damage_dealt"):
    """Damage was dealt, and `marked` of it stays on a creature. Lost life and loyalty follow as their own events."""

    source: int
    card: str
    target: int
    amount: int
    marked: int = 0
    combat: bool = False
    deathtouch: bool = False
    cause: int | None = None


class ReplacementApplied(Event, frozen=True, tag="replacement_applied"):
    """614.1, 614.17: `card` changed, replaced or `forbade` what a player or permanent was about to be `doing`.

    Zone changes and prevented damage tell this themselves.
    """

    card: str
    subject: int
    doing: str
    forbade: bool = False


class DamagePrevented(Event, frozen=True, tag="damage_prevented"):
    """615.1: damage was prevented by the keyword or card `by`."""

    source: int
    target: int
    amount: int
    by: str


class DamageRemoved(Event, frozen=True, tag="damage_removed"):
    """The damage marked on permanents wore off."""

    objects: tuple[int, ...]


class CountersChanged(Event, frozen=True, tag="counters_changed"):
    """Counters were put on or removed from an object or a player, which now has `total` of that kind.

    `by` is the player who put them on an object, where the `cause` and the `rule` would point to another.
    """

    target: int
    counter: str
    change: int
    total: int
    cause: int | None = None
    rule: str | None = None
    by: int | None = None


class Attached(Event, frozen=True, tag="attached"):
    """An Aura or Equipment became attached to `target`, with a new timestamp (613.7e)."""

    object: int
    target: int
    timestamp: int


class Unattached(Event, frozen=True, tag="unattached"):
    """A permanent is no longer attached to anything."""

    object: int
    rule: str


class Transformed(Event, frozen=True, tag="transformed"):
    """701.27: a double-faced permanent turned over, with a new timestamp (613.7g)."""

    object: int
    face: int
    timestamp: int
    cause: int | None = None


class TraitsChanged(Event, frozen=True, tag="traits_changed"):
    """613: the layers gave a permanent or spell other characteristics, or a card has this size as it moves."""

    object: int
    traits: Traits


class ControlChanged(Event, frozen=True, tag="control_changed"):
    """613.1b: a permanent or spell has another controller."""

    object: int
    controller: int


class MarkChanged(Event, frozen=True, tag="mark_changed"):
    """An object or player got a public mark, such as a chosen color or being monstrous. With no `value` it lost it."""

    target: int
    mark: str
    value: Bound | None = None
    cause: int | None = None


class LimitReached(Event, frozen=True, tag="limit_reached"):
    """The rules called for more than the server allows one player or object, and the rest did not happen."""

    seat: int
    what: Literal["tokens", "triggers", "life", "damage", "counters", "mana", "amounts"]
    limit: int
