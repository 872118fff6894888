"""What the operator's commands share: their arguments, and the logging of each act."""

import os
import re
import time
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, Final

import typer

from events.log import Store, open_store
from events.log.moderation import Act, Kind
from events.signing import fingerprint
from server.cli.common import fail, log_place

_UNITS: Final = {"s": 1000, "m": 60_000, "h": 3_600_000, "d": 86_400_000, "w": 604_800_000, "y": 31_536_000_000}
_LONGEST: Final = 100 * _UNITS["y"]
_REASON_CHARS: Final = 500

ReasonOption = Annotated[str, typer.Option(metavar="TEXT", help="Why, for the log.")]


def now() -> int:
    return time.time_ns() // 1_000_000


def date(milliseconds: int) -> str:
    return f"{datetime.fromtimestamp(milliseconds / 1000, UTC):%Y-%m-%d %H:%M}"


def span_of(text: str, flag: str) -> int:
    """In milliseconds."""
    found = re.fullmatch(r"([0-9]{1,9}) ?([smhdwy])", text.strip().lower())
    if found is None or (span := int(found[1]) * _UNITS[found[2]]) > _LONGEST:
        fail(f"{flag} takes a number and a unit, such as 30m, 12h, 7d, 4w or 1y, up to 100y, and not {text[:80]!r}.")
    return span


def player_of(text: str) -> str | None:
    """The fingerprint, however it is spaced, or that of a whole key."""
    digits = "".join(text.split()).lower()
    if re.fullmatch("[0-9a-f]{64}", digits):
        return fingerprint(digits)
    return digits if re.fullmatch("[0-9a-f]{32}", digits) else None


def checked_reason(reason: str) -> str:
    if not (reason.strip() and reason.isprintable() and len(reason) <= _REASON_CHARS):
        fail(f"A reason is one line of 1 to {_REASON_CHARS} visible characters.")
    return reason.strip()


def existing_log(db: str | None) -> Store:
    """To write to. A mistyped path must not become a new log, in which a ban would seem to work."""
    with open_store(log_place(db), "read"):
        return open_store(log_place(db), "add")


def log_act(
    store: Store, kind: Kind, target: str = "", reason: str = "", until: int | None = None, games: Iterable[str] = ()
) -> Act:
    operator = os.environ.get("USER") or os.environ.get("USERNAME") or "operator"
    store.moderation.record(act := Act(now(), operator, kind, target, reason, until, tuple(games)))
    return act
