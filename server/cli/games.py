"""`rebound games`."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any, Final

import typer

from server.cli.columns import print_line, print_rows
from server.cli.common import CHECK_FAILED, DbOption, JsonOption, fail, log_place, print_json

if TYPE_CHECKING:
    from events.log import GameSummary

_TIME_FORMATS: Final = ["%Y-%m-%d", "%Y-%m-%dT%H:%M", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%dT%H:%M:%S%z"]
_HEADINGS: Final = ("game", "created (UTC)", "format", "batches", "status", "players")


class Status(StrEnum):
    waiting = "waiting"
    playing = "playing"
    finished = "finished"


def register(app: typer.Typer) -> None:
    app.command()(games)


def games(
    status: Annotated[Status | None, typer.Option(help="Only games in this state.")] = None,
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Any part of a player's name.")] = None,
    format: Annotated[
        str | None, typer.Option(metavar="F", parser=str.lower, help="Only games in this format.")
    ] = None,
    since: Annotated[
        datetime | None, typer.Option(metavar="DATE", formats=_TIME_FORMATS, help="Made from this time on, in UTC.")
    ] = None,
    until: Annotated[
        datetime | None, typer.Option(metavar="DATE", formats=_TIME_FORMATS, help="Made before this time, in UTC.")
    ] = None,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, max=10**9, help="Only the newest N.")] = None,
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the games in a log, newest first."""
    from events.log import Damaged, GameFilter, open_store

    wanted = GameFilter(
        None if status is None else status.value, player, format, _milliseconds(since), _milliseconds(until), limit
    )
    with open_store(log_place(db), "read") as store:
        unreadable: list[Damaged] = []
        found = store.games(wanted, unreadable)
    if as_json:
        print_json({"games": [_as_json(each) for each in found]})
    elif found:
        print_rows([_HEADINGS, *map(_row, found)], columns=len(_HEADINGS), indent=0)
    else:
        print_line("The log has no games." if wanted == GameFilter() else "No game matches.")
    if unreadable:
        fail("\n".join(map(str, unreadable)), CHECK_FAILED)


def _milliseconds(moment: datetime | None) -> int | None:
    return None if moment is None else int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1000)


def _as_json(summary: "GameSummary") -> dict[str, Any]:
    ending = summary.ending
    return {
        "game": summary.game,
        "status": summary.status,
        "created": summary.created,
        "format": summary.format,
        "seats": summary.seats,
        "players": summary.players,
        "seq": summary.seq,
        "parent": summary.parent,
        "turns": ending and ending.turns,
        "winners": ending and ending.winners,
    }


def _row(summary: "GameSummary") -> tuple[str, ...]:
    ending = summary.ending
    winners = ending.winners if ending else ()
    players = ", ".join(f"{name} (won)" if seat in winners else name for seat, name in enumerate(summary.players))
    if summary.status == "waiting":
        players += f" ({len(summary.players)} of {summary.seats} seats taken)"
    if summary.parent is not None:
        players += f" (fork of {summary.parent})"
    created = f"{datetime.fromtimestamp(summary.created / 1000, UTC):%Y-%m-%d %H:%M}"
    return summary.game, created, summary.format, str(summary.seq), summary.status, players.strip()
