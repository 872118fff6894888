from typing import Literal

from msgspec import Struct

from events.batches import AnyEvent


class Difference(Struct, frozen=True):
    """The first event on which the record and the rules disagree. None is a side that has no event there."""

    recorded: AnyEvent | None
    expected: AnyEvent | None


class DifferingSegment(Struct, frozen=True):
    """A stretch from anchor to anchor that today's rules play otherwise, from batch `seq` on.

    `cards` have a part in it. `changes` are the changes to the rules that can explain it.
    """

    seq: int
    rules_version: str
    cause: str
    cards: tuple[str, ...] = ()
    changes: tuple[str, ...] = ()
    difference: Difference | None = None


class Finding(Struct, frozen=True):
    """The outcome of one check. `seq` is the first batch that failed it, or that it could not check.

    Only the rules check has `segments`, of which so many `agreed`, and the others are `differing`.
    """

    status: Literal["passed", "failed", "unchecked"]
    detail: str
    seq: int | None = None
    difference: Difference | None = None
    segments: int | None = None
    agreed: int | None = None
    differing: tuple[DifferingSegment, ...] = ()
