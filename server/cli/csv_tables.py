"""`rebound csv`."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Final

import typer

from server.cli.columns import print_line
from server.cli.common import CHECK_FAILED, DbOption, JsonOption, complain, fail, log_place, print_json
from server.cli.files import ForceOption, make_folder
from server.cli.replay_files import replay_files

if TYPE_CHECKING:
    from events.log import GameSummary, Store
    from replays import Replay

# What a game is called in a message, and how to open it. That gives None for one that must wait.
Source = tuple[str, Callable[[], "Replay | None"]]

_TABLES: Final = ("seats", "cards")
# A spreadsheet would run it as a formula. The card +2 Mace is no danger.
_FORMULA: Final = re.compile(r"(?!\+\d \w+$)\s*[=+\-@]")


def register(app: typer.Typer) -> None:
    app.command("csv")(csv_tables)


def csv_tables(
    out: Annotated[Path, typer.Option("-o", "--out", metavar="DIR", help="Write seats.csv and cards.csv here.")],
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE|DIR]…", help="Replay files, or folders of them. By default, the log."),
    ] = None,
    force: ForceOption = False,
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write finished games as CSV: a row for each game and seat, and one for each card drawn or cast."""
    from events.log import Damaged, GameFilter, open_store

    for table in () if force else _TABLES:
        if (file := out / f"{table}.csv").exists():
            fail(f"{file} exists, and what it holds would be lost. Save elsewhere, or add --force to replace it.")
    if files:
        counts = _write(out, [(str(file), partial(_from_file, file)) for file in replay_files(files)])
    else:
        with open_store(log_place(db), "read") as store:
            damaged: list[Damaged] = []
            found = reversed(store.games(GameFilter(), damaged))
            counts = _write(out, [(each.game, partial(_from_log, store, each)) for each in found])
        for each in damaged:
            complain(str(each))
        counts["unreadable"] += len(damaged)
    if as_json:
        print_json({key: counts[key] for key in ("games", *_TABLES, "unfinished", "repeated", "unreadable")})
    else:
        print_line(f"Wrote {out}: games {counts['games']:,}, seats {counts['seats']:,}, cards {counts['cards']:,}.")
        if left := [f"{counts[why]:,} {why}" for why in ("unfinished", "repeated", "unreadable") if counts[why]]:
            print_line(f"Left out: {', '.join(left)}.")
    if counts["unreadable"]:
        raise typer.Exit(CHECK_FAILED)


def _from_file(file: Path) -> "Replay | None":
    from replays import open_replay

    return replay if (replay := open_replay(file)).finished else None


def _from_log(store: "Store", summary: "GameSummary") -> "Replay | None":
    """A game of a match that is still going would give its decks away."""
    from events.log import all_batches
    from events.log.matches import match_is_going
    from replays.reading import ReplayFile
    from replays.replay import replay_of
    from replays.writing import record_lines

    game = summary.game
    if summary.ending is None or match_is_going(store, game) or (keys := store.keys(game)) is None:
        return None
    lines = record_lines(game, list(all_batches(store, game)), keys.secret, summary.ending)
    return replay_of(ReplayFile(b"".join(lines)))


def _write(out: Path, sources: Iterable[Source]) -> Counter[str]:
    """The files are replaced only once they are whole."""
    from server.judging.flat_rows import CardRow, SeatRow

    counts: Counter[str] = Counter()
    make_folder(out)
    try:
        with TemporaryDirectory(dir=out) as scratch:
            with ExitStack() as files:
                drafts = (Path(scratch, table) for table in _TABLES)
                writers = [csv.writer(files.enter_context(e.open("w", encoding="utf-8", newline=""))) for e in drafts]
                for writer, headings in zip(writers, (SeatRow._fields, CardRow._fields), strict=True):
                    writer.writerow(headings)
                for tables in _rows(sources, counts):
                    for table, writer, rows in zip(_TABLES, writers, tables, strict=True):
                        writer.writerows(map(_cell, each) for each in rows)
                        counts[table] += len(rows)
            for table in _TABLES:
                Path(scratch, table).replace(out / f"{table}.csv")
    except OSError as error:
        fail(f"Could not write to {out}: {error.strerror}.")
    return counts


def _rows(sources: Iterable[Source], counts: Counter[str]) -> Iterator[list[list[tuple[object, ...]]]]:
    from msgspec import DecodeError

    from events.log import Damaged
    from replays import ReplayError
    from server.judging.flat_rows import flat_rows

    endings: dict[str, list[str]] = {}
    for name, opened in sources:
        try:
            replay = opened()
            tables = None if replay is None else flat_rows(replay)
        except (ReplayError, Damaged, DecodeError) as error:
            complain(f"{name}: {error}")
            counts["unreadable"] += 1
            continue
        if replay is None or tables is None:
            counts["unfinished"] += 1
        elif (ending := replay.hash_at(replay.last_seq)) in (namesakes := endings.setdefault(replay.game, [])):
            counts["repeated"] += 1
        else:
            # Runs of `simulate` with one seed give different games the same name.
            game = f"{replay.game}~{len(namesakes) + 1}" if namesakes else replay.game
            namesakes.append(ending)
            counts["games"] += 1
            yield [[(game, *row[1:]) for row in rows] for rows in tables]


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value
