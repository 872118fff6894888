"""The `rebound` command. Exit status: 0 success, 1 the check failed, 2 the input could not be used, 3 undecided."""

import io
import sys
from importlib import import_module
from typing import Annotated, Final

import typer

from server.cli.failures import Commands

# Each is a module here with `register(app)`. All load at start-up, so they import heavy things inside their commands.
COMMANDS: Final[list[str]] = [
    "serve",
    "scenario",
    "deck",
    "cards",
    "simulate",
    "games",
    "export",
    "csv_tables",
    "replay",
    "verify",
    "cut",
    "explain",
    "fork",
    "judge",
    "round",
    "event",
    "moderate",
    "backup",
    "copy",
    "signing_key",
    "schema",
]


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from server.rules.versions import current_version

        print(f"rebound {version('rebound-server')}, rules version {current_version()}")
        raise typer.Exit


VersionOption = Annotated[
    bool, typer.Option("--version", callback=_print_version, help="Show the release and its rules version.")
]


def build_app() -> typer.Typer:
    # Pretty tracebacks could print local variables, and so secrets.
    app = typer.Typer(cls=Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

    @app.callback()
    def rebound(version: VersionOption = False) -> None:
        """An event-sourced server for playing Magic: The Gathering online."""

    for name in COMMANDS:
        import_module(f"server.cli.{name}").register(app)
    return app


def main() -> None:
    # A card or a player may have a name that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    build_app()(prog_name="rebound")
