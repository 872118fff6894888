"""`rebound cut`."""

from pathlib import Path
from typing import Annotated

import typer

from server.cli.columns import print_line
from server.cli.common import JsonOption, print_json
from server.cli.replay_files import FileArgument, using


def register(app: typer.Typer) -> None:
    app.command()(cut)


def cut(
    file: FileArgument,
    at: Annotated[int, typer.Option(metavar="SEQ", min=1, help="The last batch to keep.")],
    out: Annotated[Path, typer.Option("-o", "--out", metavar="FILE", readable=False, help="A new file.")],
    as_json: JsonOption = False,
) -> None:
    """Write the first batches of a replay file as an unfinished game, which an older release can read."""
    from replays import ReplayError
    from replays.reading import ReplayFile
    from replays.replay import replay_of
    from replays.writing import first_lines, write_lines

    with using(file, as_json):
        whole = ReplayFile.read(file)
        if at >= (last := replay_of(whole).last_seq):
            raise ReplayError(f"the last batch is {last}, so --at must be less.")
    with using(out, as_json):
        if out.exists():
            raise ReplayError("the file exists. Give -o another name.")
        try:
            write_lines(out, first_lines(whole, at), owner_only=whole.header.view == "judge")
        except OSError as error:
            raise ReplayError(f"the file cannot be written: {error.strerror}.") from error
    if as_json:
        print_json({"game": whole.header.game, "file": str(out), "seq": at})
    else:
        print_line(f"Wrote batches 1 to {at} to {out}.")
