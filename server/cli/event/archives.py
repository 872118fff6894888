"""An event's exports, and the check of its archive."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from server.cli.columns import print_line, print_rows
from server.cli.common import CHECK_FAILED, INCOMPLETE, JsonOption, fail, print_json
from server.cli.event.organising import AnyToken, EventArgument
from server.cli.replay_files import KeyOption
from server.cli.round.asking import LOCAL, ServerOption, ask
from server.cli.site_urls import site_of

if TYPE_CHECKING:
    from server.client import Client


class Export(StrEnum):
    standings = "standings"
    matches = "matches"
    json = "json"
    archive = "archive"


def export(
    event: EventArgument,
    what: Annotated[Export, typer.Argument(help="The first two are CSV. The archive needs a judge's token.")],
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A new file. With .gz, it gets gzip.")],
    token: AnyToken = None,
    server: ServerOption = LOCAL,
) -> None:
    """Save the results, or a finished event's archive: its log and every game's record."""
    import gzip
    from contextlib import ExitStack

    site = site_of(server, "--server")
    try:
        with ExitStack() as unless_whole, file.open("xb") as raw:
            unless_whole.callback(file.unlink)
            with gzip.open(raw, "wb") if file.suffix == ".gz" else raw as out:

                async def save(client: "Client") -> None:
                    async for piece in client.events.export(event, what.value, token):
                        out.write(piece)

                ask(site, save)
            unless_whole.pop_all()
    except OSError as error:
        fail(f"{file} cannot be written: {error.strerror}.")
    print_line(f"Saved {file}.")


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="From `event export EVENT archive`.")],
    key: KeyOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check an archive, from its pairings to its winner.

    Exits with 0 for VERIFIED, 1 for FAILED, 2 for a file that cannot be used, and 3 for INCOMPLETE.
    """
    import gzip
    import zlib
    from dataclasses import asdict

    from server.tournaments.archive import NotAnArchive, parts_of
    from server.tournaments.verifying import verify_archive

    try:
        with file.open("rb") as raw:
            content = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
            verdict = verify_archive(parts_of(content), key and key.strip().lower())
    except (NotAnArchive, EOFError, zlib.error, gzip.BadGzipFile) as error:
        fail(f"{file}: {error}")
    except OSError as error:
        fail(f"{file}: {error.strerror}.")
    if as_json:
        print_json({"ok": not verdict.failed, "complete": not verdict.unchecked, **asdict(verdict)})
    else:
        if verdict.name:
            played = f"{verdict.rounds} rounds and {verdict.games} games"
            print_line(f"{verdict.name}: {played}, won by {verdict.winner or 'nobody'}.")
            print_line(f"Signed by the key {verdict.fingerprint}.")
        found = {"ruling": verdict.rulings, "unchecked": verdict.unchecked, "failed": verdict.failed}
        print_rows((kind, line) for kind, lines in found.items() for line in lines)
        print_line("FAILED." if verdict.failed else "INCOMPLETE." if verdict.unchecked else "VERIFIED.")
    if verdict.failed or verdict.unchecked:
        raise typer.Exit(CHECK_FAILED if verdict.failed else INCOMPLETE)
