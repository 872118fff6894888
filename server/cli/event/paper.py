"""Standings and pairings from a file of results."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from server.cli.columns import print_rows
from server.cli.common import JsonOption, fail, print_json
from server.cli.files import read_text

if TYPE_CHECKING:
    from server.tournaments.paper import PaperEvent
    from server.tournaments.standings import Standing

ResultsArgument = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="The results so far, as JSON.")]


def standings(file: ResultsArgument, as_json: JsonOption = False) -> None:
    """Rank the players in a file of results."""
    import msgspec

    from server.tournaments.standings import standings as ranked

    rows = ranked(_read(file).records)
    if as_json:
        print_json({"standings": msgspec.to_builtins(rows)})
    else:
        print_standings(rows)


def pair(
    file: ResultsArgument,
    seed: Annotated[str, typer.Option(metavar="TEXT", help="Mixed into the draw, such as a roll of dice.")] = "",
    as_json: JsonOption = False,
) -> None:
    """Pair the next Swiss round from a file of results."""
    tables = _read(file).pair(seed)
    if as_json:
        print_json({"pairings": [[*players, None][:2] for players in tables]})
    else:
        rows = [[str(table), *players, "(bye)"][:3] for table, players in enumerate(tables, 1)]
        print_rows([("table", "player", "opponent"), *rows], columns=3, indent=0)


def print_standings(standings: Iterable["Standing"]) -> None:
    rows = [
        (
            str(each.rank),
            each.player,
            str(each.points),
            f"{each.wins}-{each.losses}-{each.draws}",
            *(f"{share:.2%}" for share in (each.omw, each.gw, each.ogw)),
        )
        for each in standings
    ]
    print_rows([("rank", "player", "points", "record", "omw", "gw", "ogw"), *rows], columns=7, indent=0)


def _read(file: Path) -> "PaperEvent":
    from server.tournaments.paper import MOST_CHARACTERS, BadResults, read_results

    try:
        return read_results(read_text(file, MOST_CHARACTERS, "an event's results"))
    except BadResults as error:
        fail(f"{file}: {error}")
