"""A change that a person makes by hand: a correction, or an action for a card that the rules do not play."""

from typing import Final

import msgspec
from msgspec.structs import asdict, replace

from events.values import Value, Zone

# Among the `restrictions` of a card whose text the rules do not enforce.
BY_HAND: Final = "played by hand"
_LISTS: Final = frozenset({"objects", "keywords", "loses"})
_NOTED_BY_THE_RULES: Final = ("hidden", "owner")


class Change(Value, frozen=True):
    """Its `kind` says which fields it has. docs/by-hand.md lists them.

    If its `objects` are in a `hidden` zone of their `owner`, the rules note that, and only judges are shown the ids.
    """

    kind: str
    seat: int | None = None
    objects: tuple[int, ...] = ()
    target: int | None = None
    source: int | None = None
    controller: int | None = None
    amount: int | None = None
    life: int | None = None
    counter: str = ""
    origin: Zone | None = None
    zone: Zone | None = None
    bottom: bool = False
    tapped: bool = False
    reveal: bool = False
    depth: int | None = None
    keep_top: int | None = None
    keep_bottom: int | None = None
    mana: str = ""
    token: str = ""
    colors: str = ""
    power: int | None = None
    toughness: int | None = None
    base: bool = False
    keywords: tuple[str, ...] = ()
    loses: tuple[str, ...] = ()
    until: str = ""
    line: int | None = None
    cost: str = ""
    loyalty: int | None = None
    sacrifice: bool = False
    triggered: bool = False
    hidden: Zone | None = None
    owner: int | None = None


class Proposal(Value, frozen=True):
    """A `change`, or else a take-back to batch `seq`, that happens once nobody is `awaited`."""

    id: int
    seat: int
    awaited: tuple[int, ...] = ()
    change: Change | None = None
    seq: int | None = None
    text: str = ""


def shown(change: Change) -> Change:
    """As anyone may see it: hidden objects are only counted."""
    return replace(change, objects=(), amount=len(change.objects)) if change.hidden and change.objects else change


def given_fields(change: Change) -> dict[str, object]:
    """Those that its maker gave, besides the kind. Zero is a value."""
    fields = asdict(change).items()
    return {
        name: value
        for name, value in sorted(fields)
        if (value or type(value) is int) and name not in ("kind", *_NOTED_BY_THE_RULES)
    }


def as_pick(change: Change) -> str:
    """One word for an answer or a signature, as in `damage|amount=3|objects=12,13`."""

    def spelled(value: object) -> str:
        return ",".join(map(str, value)) if isinstance(value, tuple) else "true" if value is True else str(value)

    return "|".join([change.kind, *(f"{name}={spelled(value)}" for name, value in given_fields(change).items())])


def change_of(pick: str) -> Change:
    """Raises `ValueError`."""
    kind, *parts = pick.split("|")
    fields = {
        name: value.split(",") if name in _LISTS else value for name, _, value in (p.partition("=") for p in parts)
    }
    if unknown := fields.keys() - (set(Change.__struct_fields__) - {"kind", *_NOTED_BY_THE_RULES}):
        raise ValueError(f"A change has no {min(unknown)[:40]!r}.")
    try:
        return msgspec.convert({**fields, "kind": kind}, Change, strict=False)
    except msgspec.ValidationError as error:
        raise ValueError(f"That is not a change: {str(error)[:120]}.") from None
