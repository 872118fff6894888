"""`rebound export`."""

from pathlib import Path
from typing import Annotated

import typer

from server.cli.columns import print_line
from server.cli.common import CHECK_FAILED, DbOption, JsonOption, complain, fail, log_place, print_json
from server.cli.files import ForceOption, save_replay
from server.cli.replay_files import PublicOption, SeatOption, chosen_audience


def register(app: typer.Typer) -> None:
    app.command()(export)


def export(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game's id, as `rebound games` lists it.")],
    out: Annotated[
        Path, typer.Option("-o", "--out", metavar="FILE", readable=False, help="Gzipped if the name ends in .gz.")
    ],
    seat: SeatOption = None,
    public: PublicOption = False,
    force: ForceOption = False,
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write a game's whole record, or one view of it, as a replay file."""
    from msgspec import DecodeError

    from events.log import all_batches, open_store
    from events.log.damage import damaged_games
    from events.log.matches import match_is_going
    from events.views import JUDGE, PUBLIC
    from replays.replay import view_name
    from replays.telling.phrases import counted
    from replays.writing import record_lines, view_lines
    from server.tables.hosting.clock import ServerClock
    from server.tables.storage.broadcast_delay import shown_after

    audience, log = chosen_audience(seat, public), log_place(db)
    with open_store(log, "read") as store:
        summary, keys = store.summary(game), store.keys(game)
        if summary is None or keys is None:
            fail(f"{store.name} has no game {game}. `rebound games` lists the ones that it has.")
        # A whole record shows its own damage to whoever verifies it, and a view would hide it.
        if (damage := damaged_games(store, [summary])) and (audience or not store.batches(game, limit=1)):
            raise damage[0]
        batches = list(all_batches(store, game, through=summary.seq))
        still_played = match_is_going(store, game)
    if audience == PUBLIC and summary.terms.delay:
        batches = batches[: shown_after(summary.terms.delay, batches, ServerClock().now())]
    if seat is not None and seat >= summary.seats:
        fail(f"There is no seat {seat}: the seats are 0 to {summary.seats - 1}.")
    lines = (
        view_lines(game, batches, audience) if audience else record_lines(game, batches, keys.secret, summary.ending)
    )
    finished = summary.ending is not None and len(batches) == summary.seq
    gives_away = audience is None and still_played
    try:
        save_replay(out, lines, force=force, owner_only=gives_away, log=log)
    except (DecodeError, UnicodeError, RecursionError, TypeError) as error:
        fail(f"Game {game} cannot be read: the log is damaged, or comes from a newer Rebound ({error}).")

    if gives_away:
        what = "match" if finished else "game"
        complain(f"The {what} is not over, and this file shows every hand and library. Keep it from the players.")
    if damage:
        fail(f"{damage[0]} {out} has the game as it is stored.", CHECK_FAILED)
    if as_json:
        print_json({"game": game, "file": str(out), "seq": len(batches), "finished": finished})
    elif out.is_file():
        print_line(f"Wrote {view_name(audience or JUDGE)} to {out}: {counted(len(batches), 'batch', 'batches')}.")
