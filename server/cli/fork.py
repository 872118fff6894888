"""`rebound fork`."""

import time
from typing import Annotated

import typer

from server.cli.columns import print_line, print_rows
from server.cli.common import DbOption, JsonOption, fail, log_place, print_json
from server.cli.replay_files import FileArgument, using


def register(app: typer.Typer) -> None:
    app.command()(fork)


def fork(
    file: FileArgument,
    at: Annotated[int, typer.Option(metavar="SEQ", help="Start at the last grant of priority up to this batch.")],
    reshuffle: Annotated[
        bool, typer.Option("--reshuffle/--keep-order", help="Shuffle the libraries, or keep their order.")
    ] = False,
    bot: Annotated[
        list[int] | None, typer.Option(metavar="N", min=0, help="A seat for the search bot to take. May be repeated.")
    ] = None,
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Make a new playable game from a moment of a finished one."""
    from events.log import open_store
    from events.log.matches import match_is_going
    from replays.reading import ReplayFile
    from replays.telling.board import situation
    from replays.telling.phrases import name_of
    from server.cards import CATALOGUE
    from server.judging import forking

    log = log_place(db)
    with using(file, as_json):
        record = ReplayFile.read(file)
        made = forking.fork(record, at, CATALOGUE, time.time_ns() // 1_000_000, reshuffle=reshuffle, bots=bot or ())
    game, parent, position = made.append.game, record.header.game, made.position
    with open_store(log, "add") as store:
        if (running := store.summary(parent)) and running.ending is None:
            fail(f"Game {parent} is still being played in {store.name}, so a fork of it could give away its secrets.")
        if match_is_going(store, parent):
            fail(f"The match of game {parent} is still going in {store.name}, so a fork would give away its decks.")
        if rejected := store.append([made.append])[0]:
            raise rejected

    if as_json:
        seats = [
            {"seat": each.seat, "name": each.name, "token": made.tokens.get(each.seat)} for each in position.players
        ]
        place = {"turn": position.turn, "step": position.step, "priority": position.priority}
        print_json({"game": game, "parent": parent, "seq": at, **place, "reshuffled": reshuffle, "seats": seats})
        return
    print_line(f"Game {game} is a fork of {parent} at batch {at}, in {store.name}.")
    print_line(f"{situation(position)} {name_of(position, position.priority)} has priority.")
    known = "the hands" if reshuffle else "the hands and the order of the libraries"
    print_line(f"Whoever has the parent's record knows {known}.")
    print_line("Each player resumes with a token, which is shown only now:")
    print_rows(
        ((f"seat {each.seat}", made.tokens.get(each.seat, "none"), each.name) for each in position.players), columns=3
    )
