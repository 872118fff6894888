"""`rebound cut`."""

from pathlib import Path
from typing import Annotated

import typer

from server.cli.columns import print_line
from server.cli.common import JsonOption, print_json
from server.cli.files import ForceOption, save_replay
from server.cli.replay_files import FileArgument, using


def register(app: typer.Typer) -> None:
    app.command()(cut)


def cut(
    file: FileArgument,
    at: Annotated[int, typer.Option(metavar="SEQ", min=1, help="The last batch to keep.")],
    out: Annotated[Path, typer.Option("-o", "--out", metavar="FILE", readable=False, help="A new file.")],
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Write the first batches of a replay file as an unfinished game, which an older release can read."""
    from replays import ReplayError
    from replays.reading import ReplayFile
    from replays.replay import replay_of
    from replays.writing import first_lines

    with using(file, as_json):
        whole = ReplayFile.read(file)
        if at >= (last := replay_of(whole).last_seq):
            raise ReplayError(f"the last batch is {last}, so --at must be less.")
    save_replay(out, first_lines(whole, at), force=force, owner_only=whole.header.view == "judge")
    if as_json:
        print_json({"game": whole.header.game, "file": str(out), "seq": at})
    else:
        print_line(f"Wrote batches 1 to {at} to {out}.")
