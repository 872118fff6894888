"""How any command ends when it fails: with a message and, if `--json` was given, with one JSON object."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, Final

import typer
from typer.core import TyperGroup

from events.log import LogError
from events.signing import UnusableKey
from server.cli.common import OUTPUT, POSTGRES_SCHEMES, Output, fail, print_json

# The first that can make a database from bytes.
_OLDEST_SQLITE: Final = (3, 36)


class Commands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        OUTPUT.set(Output(wants_json="--json" in args))
        with _answering_in_json():
            # The usual error for a stray argument would repeat it, with its password.
            flagged = pairwise(["", *args])
            if any(each.startswith(POSTGRES_SCHEMES) and flag not in ("--db", "--to") for flag, each in flagged):
                fail("A PostgreSQL URL goes after --db, or after --to for `rebound copy`.")
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _answering_in_json():
            if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
                needed = ".".join(map(str, _OLDEST_SQLITE))
                fail(
                    f"Rebound needs SQLite {needed} or later, and this Python has {sqlite3.sqlite_version}."
                    " Install it with a Python from python.org, or from uv."
                )
            try:
                return super().invoke(ctx)
            except (LogError, UnusableKey) as error:
                fail(str(error))


@contextmanager
def _answering_in_json() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        output = OUTPUT.get()
        if output.wants_json and not output.has_json and getattr(error, "exit_code", None) != 0:
            print_json({"ok": False, "error": _cause(error, output)})
        raise


def _cause(error: Exception, output: Output) -> str:
    if isinstance(error, typer.Exit):
        return "\n".join(output.complaints)
    # Typer's errors of usage have this method, and no public class.
    return str(error.format_message()) if hasattr(error, "format_message") else f"{type(error).__name__}: {error}"
