"""What the commands that read a replay file share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from server.cli.common import fail, print_json

if TYPE_CHECKING:
    from events.views import Audience
    from replays import Replay, ReplayError

FileArgument = Annotated[Path, typer.Argument(metavar="FILE", help="A replay file, plain or gzipped.", readable=False)]
SeatOption = Annotated[
    int | None, typer.Option(metavar="N", min=0, help="Only what this seat saw. Seats count from 0.")
]
KeyOption = Annotated[
    str | None, typer.Option(metavar="HEX", help="The key that must have signed, or its fingerprint.")
]
PublicOption = Annotated[bool, typer.Option("--public", help="Only what a spectator saw.")]
DamagedOption = Annotated[
    bool, typer.Option("--ignore-chain", help="Open a file that was changed or has lost its end.")
]


@contextmanager
def using(file: Path, as_json: bool) -> Iterator[None]:
    """Turns whatever is wrong with the file into a message and exit status 2."""
    from replays import ReplayError

    try:
        yield
    except ReplayError as error:
        if as_json:
            print_json(unusable_as_json(error))
        fail(f"{file}: {error}")


def unusable_as_json(error: "ReplayError") -> dict[str, object]:
    return {"ok": False, "complete": False, "first_bad_seq": None, "error": str(error), "line": error.line}


def replay_files(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for the replay files in it and below it."""
    files = []
    for path in paths:
        found = (
            sorted(each for end in ("*.jsonl", "*.jsonl.gz") for each in path.rglob(end)) if path.is_dir() else [path]
        )
        if not found:
            fail(f"{path} has no replay files, whose names end in .jsonl or .jsonl.gz.")
        files += found
    return files


def chosen_audience(seat: int | None, public: bool) -> "Audience | None":
    from events.views import PUBLIC, Audience

    if seat is not None and public:
        fail("Give --seat or --public, not both.")
    return PUBLIC if public else None if seat is None else Audience.of_seat(seat)


def open_view(file: Path, seat: int | None, public: bool, ignore_chain: bool) -> "Replay":
    from replays import open_replay

    audience = chosen_audience(seat, public)
    replay = open_replay(file, check_chain=not ignore_chain)
    return replay.seen_by(audience or replay.audience)
