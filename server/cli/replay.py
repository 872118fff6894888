"""`rebound replay`."""

import time
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from server.cli.columns import print_line, print_rows
from server.cli.common import JsonOption, fail, print_json
from server.cli.replay_files import DamagedOption, FileArgument, PublicOption, SeatOption, open_view, using

if TYPE_CHECKING:
    from replays import Replay
    from replays.moments import Moment
    from replays.telling.chronicle import Told


def register(app: typer.Typer) -> None:
    app.command()(replay)


def replay(
    file: FileArgument,
    at: Annotated[
        int | None, typer.Option(metavar="SEQ", help="The board after this batch. By default, the last.")
    ] = None,
    turn: Annotated[int | None, typer.Option(metavar="N", help="The board at this turn's first decision.")] = None,
    seat: SeatOption = None,
    public: PublicOption = False,
    story: Annotated[
        bool, typer.Option("--story", help="Tell the game: all of it, up to --at, or one --turn.")
    ] = False,
    ignore_chain: DamagedOption = False,
    as_json: JsonOption = False,
) -> None:
    """Show the board at any moment of a replay file, or tell the game as a story."""
    from replays import moments
    from replays.errors import blaming
    from replays.telling.chronicle import chronicle

    if at is not None and turn is not None:
        fail("Give --at or --turn, not both.")
    with using(file, as_json):
        began = time.process_time()
        game = open_view(file, seat, public, ignore_chain)
        last = game.last_seq if at is None else at
        moment = moments.after_batch(game, last) if turn is None else moments.in_turn(game, turn)
        cpu_seconds = time.process_time() - began
        told = [each for each in chronicle(game, last) if turn in (None, each.turn)] if story else []
        with blaming(moment.seq + 1):
            if as_json:
                lines = [{"seq": each.seq, "turn": each.turn, "step": each.step, "text": each.text} for each in told]
                print_json(
                    moments.as_json(game, moment) | {"cpu_seconds": cpu_seconds} | ({"story": lines} if story else {})
                )
            elif story:
                _print_story(told)
            else:
                _print_board(game, moment)


def _print_board(game: "Replay", moment: "Moment") -> None:
    from replays.replay import view_name
    from replays.telling.board import sections, situation

    when = f"{'during' if moment.partial else 'after'} batch {moment.seq} of {game.last_seq}"
    print_line(f"Game {game.game}, {when}, in {view_name(game.audience)}.")
    print_line(situation(moment.state))
    for title, rows in sections(moment):
        print()
        print_line(title)
        print_rows(rows)


def _print_story(told: "list[Told]") -> None:
    from replays.telling.phrases import SHORT_STEP_NAMES

    seq_width = len(str(told[-1].seq)) if told else 0
    step_width = max(map(len, SHORT_STEP_NAMES.values()))
    for heading, group in groupby(told, key=lambda each: each.heading):
        if heading:
            for each in group:
                print()
                print_line(each.text)
        else:
            rows = (
                (str(each.seq).rjust(seq_width), SHORT_STEP_NAMES[each.step].ljust(step_width), each.text)
                for each in group
            )
            print_rows(rows, columns=3)
