"""What the commands share: options, exit statuses and safe output."""

import json
import re
import sys
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Final, NoReturn

import typer

from server.settings import default_db

CHECK_FAILED: Final = 1
UNUSABLE_INPUT: Final = 2
INCOMPLETE: Final = 3
POSTGRES_SCHEMES: Final = ("postgresql://", "postgres://")

JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
DbOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="REBOUND_DB",
        metavar="PATH|URL",
        help="The log: a SQLite file, or postgresql://… for a cluster. By default, games.db in the data folder.",
    ),
]

# Control characters other than a tab or a line feed, and the marks that reorder text.
_UNPRINTABLE: Final = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


@dataclass
class Output:
    """What the running command has said so far."""

    wants_json: bool
    has_json: bool = False
    complaints: list[str] = field(default_factory=list)


OUTPUT: Final[ContextVar[Output]] = ContextVar("output")


def printable(text: str) -> str:
    """Escapes whatever a terminal would obey instead of showing."""
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def complain(message: str) -> None:
    OUTPUT.get().complaints.append(message)
    print(f"rebound: {printable(message)}", file=sys.stderr)


def fail(message: str, status: int = UNUSABLE_INPUT) -> NoReturn:
    complain(message)
    raise typer.Exit(status)


def print_json(value: object) -> None:
    OUTPUT.get().has_json = True
    print(json.dumps(value))


def log_place(db: str | None, flag: str = "--db") -> Path | str:
    """The SQLite file or the PostgreSQL URL that a flag names."""
    if db is None:
        return default_db()
    if db.startswith(POSTGRES_SCHEMES):
        return db
    # What was meant for PostgreSQL may hold a password, so it is neither repeated nor made a file's name.
    if "://" in db or "password=" in db or db.lower().startswith(("postgresql:", "postgres:")):
        fail(f"{flag} takes the path of a SQLite file, or a URL that starts with postgresql://.")
    return Path(db).expanduser()
