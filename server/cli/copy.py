"""`rebound copy`."""

from typing import Annotated

import typer

from events.log import open_store
from events.log.copying import copy_log
from events.log.damage import damaged_events, damaged_games
from server.cli.columns import print_line
from server.cli.common import CHECK_FAILED, DbOption, JsonOption, complain, fail, log_place, print_json


def register(app: typer.Typer) -> None:
    app.command()(copy)


def copy(
    to: Annotated[str, typer.Option("--to", metavar="PATH|URL", help="The log to copy into. It is made if need be.")],
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Copy every game and judge into another log, with hashes unchanged. Stop the source's servers first."""
    from rich.console import Console
    from rich.progress import track

    from replays.telling.phrases import counted

    console, origin, target = Console(stderr=True), log_place(db), log_place(to, "--to")
    with open_store(origin, "read") as source, open_store(target, "add") as destination:
        done = copy_log(
            source,
            destination,
            lambda games: track(games, "Copying", console=console, transient=True, disable=not console.is_terminal),
        )
        damaged = damaged_games(source) + damaged_events(source)
    if as_json:
        print_json(done._asdict() | {"damaged": [each.game for each in damaged]})
    else:
        already = f" It had {done.same} already." if done.same else ""
        print_line(f"Copied {counted(done.copied, 'game', 'games')} to {destination.name}.{already}")
    for each in damaged:
        complain(str(each))
    if done.different:
        games = ", ".join(done.different)
        fail(f"These games or events differ between the two logs, and were left as they are: {games}.", CHECK_FAILED)
    if damaged:
        raise typer.Exit(CHECK_FAILED)
