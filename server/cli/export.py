"""`rebound export`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple
from urllib.parse import quote

import typer

from server.cli.columns import print_line
from server.cli.common import CHECK_FAILED, DbOption, JsonOption, complain, fail, log_place, print_json
from server.cli.files import ForceOption, make_folder, save_replay
from server.cli.replay_files import PublicOption, SeatOption, chosen_audience

if TYPE_CHECKING:
    from events.log import Store
    from events.views import Audience


class _Saved(NamedTuple):
    game: str
    file: str
    seq: int
    finished: bool


def register(app: typer.Typer) -> None:
    app.command()(export)


def export(
    out: Annotated[
        Path,
        typer.Option(
            "-o", "--out", metavar="FILE|DIR", readable=False, help="Gzipped if it ends in .gz. For many, a folder."
        ),
    ],
    games: Annotated[
        list[str] | None, typer.Argument(metavar="GAME…", help="Their ids, as `rebound games` lists them.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Every finished game in the log.")] = False,
    gzip: Annotated[bool, typer.Option("--gzip", help="Compress the files that go into a folder.")] = False,
    seat: SeatOption = None,
    public: PublicOption = False,
    force: ForceOption = False,
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write games' whole records, or one view of them, as replay files."""
    from events.log import Damaged, GameFilter, open_store
    from events.views import JUDGE
    from replays.replay import view_name
    from replays.telling.phrases import counted

    if every == bool(games):
        fail("Name the games, or give --all.")
    audience, log = chosen_audience(seat, public), log_place(db)
    with open_store(log, "read") as store:
        save = partial(_export, store, log, audience, force)
        if games and len(games) == 1:
            saved = save(games[0], out)
            if as_json:
                print_json(saved._asdict())
            elif out.is_file():
                print_line(f"Wrote {view_name(audience or JUDGE)} to {out}: {counted(saved.seq, 'batch', 'batches')}.")
            return
        make_folder(out)
        damaged: list[Damaged] = []
        games = games or [each.game for each in store.games(GameFilter("finished"), damaged)]
        done, statuses = [], [CHECK_FAILED] * len(damaged)
        for each in damaged:
            complain(str(each))
        for game in dict.fromkeys(games):
            try:
                done.append(save(game, out / f"{quote(game, safe='', errors='replace')}.jsonl{'.gz' * gzip}"))
            except typer.Exit as failure:
                statuses.append(failure.exit_code)
            except Damaged as damage:
                complain(str(damage))
                statuses.append(CHECK_FAILED)
    if as_json:
        print_json({"games": [each._asdict() for each in done], "failed": len(statuses)})
    else:
        print_line(f"Wrote {view_name(audience or JUDGE)} of {counted(len(done), 'game', 'games')} to {out}.")
    if statuses:
        raise typer.Exit(max(statuses))


def _export(store: "Store", log: Path | str, audience: "Audience | None", force: bool, game: str, out: Path) -> _Saved:
    from msgspec import DecodeError

    from events.log import all_batches
    from events.log.damage import damaged_games
    from events.log.matches import match_is_going
    from events.views import PUBLIC
    from replays.writing import record_lines, view_lines
    from server.tables.hosting.clock import ServerClock
    from server.tables.storage.broadcast_delay import shown_after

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
    if audience and (seat := audience.seat) is not None and seat >= summary.seats:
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
    return _Saved(game, str(out), len(batches), finished)
