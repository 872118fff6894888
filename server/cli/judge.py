"""`rebound judge`: the operator's commands for judges' tokens."""

import time
from datetime import UTC, datetime
from typing import Annotated, Final

import typer

from events.log import GameFilter, Judge, Store, hash_token, new_token, open_store
from events.log.records import EVERY_GAME
from server.cli.columns import print_line, print_rows
from server.cli.common import DbOption, JsonOption, fail, log_place, print_json

_NAME_CHARS: Final = 64

NameArgument = Annotated[str, typer.Argument(metavar="NAME", help="The judge's name, which players see.")]
AllOption = Annotated[bool, typer.Option("--all-tables", help="Cover every judged table, whoever makes it.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Issue, widen, list and revoke judges' tokens.")
    group.command()(issue)
    group.command()(add)
    group.command("list")(list_judges)
    group.command()(revoke)
    app.add_typer(group, name="judge")


def issue(name: NameArgument, all_tables: AllOption = False, db: DbOption = None, as_json: JsonOption = False) -> None:
    """Make a token that sees and rules on the tables that are made with it, and those that it is added to."""
    if not (name.strip() and name.isprintable() and len(name) <= _NAME_CHARS):
        fail(f"A judge's name is one line of 1 to {_NAME_CHARS} visible characters.")
    token = new_token()
    with open_store(log_place(db), "add") as store:
        if _in_office(store, name):
            fail(f"{name} has a token already. To replace it, first run `rebound judge revoke`.")
        store.add_judge(Judge(name, hash_token(token), _now()))
        if all_tables:
            store.assign_judge(hash_token(token), [EVERY_GAME])
    if as_json:
        print_json({"name": name, "token": token})
    else:
        print_line(f"The token for {name}, which is shown only now:")
        print_line(token)


def add(
    name: NameArgument,
    game: Annotated[str | None, typer.Option(metavar="ID", help="This game, and those that follow it.")] = None,
    round: Annotated[str | None, typer.Option(metavar="NAME", help="Every table of this round.")] = None,
    all_tables: AllOption = False,
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Have a judge's token cover more tables."""
    if (game is not None) + (round is not None) + all_tables != 1:
        fail("Give one of --game, --round and --all-tables.")
    with open_store(log_place(db), "read") as store:
        judges, games = _named(store, name), [EVERY_GAME] if all_tables else _judged_games(store, game, round)
    with open_store(log_place(db), "add") as store:
        for judge in judges:
            store.assign_judge(judge.token_hash, games)
    if as_json:
        print_json({"name": name, "all_tables": all_tables, "games": [] if all_tables else games})
    else:
        print_line(f"The token of {name} covers {'every judged table' if all_tables else game or round}.")


def _judged_games(store: Store, game: str | None, round: str | None) -> list[str]:
    found = store.games(GameFilter(round=round)) if game is None else filter(None, [store.summary(game)])
    if not (games := [each.game for each in found if each.terms.judged]):
        fail(f"{store.name} has no {f'round named {round}' if game is None else f'judged game {game}'}.")
    return games


def list_judges(db: DbOption = None, as_json: JsonOption = False) -> None:
    """List the judges, with revoked ones."""
    with open_store(log_place(db), "read") as store:
        judges, assignments = store.judges(), store.assignments()
    chiefs = {token_hash for token_hash, games in assignments.items() if EVERY_GAME in games}
    if as_json:
        listed = [
            {"name": each.name, "issued": each.issued, "revoked": each.revoked, "all_tables": each.token_hash in chiefs}
            for each in judges
        ]
        print_json({"judges": listed})
    elif judges:
        rows = [
            (_date(each.issued), _date(each.revoked), "all" if each.token_hash in chiefs else "own", each.name)
            for each in judges
        ]
        print_rows([("issued (UTC)", "revoked", "tables", "name"), *rows], columns=4, indent=0)
    else:
        print_line("There are no judges. `rebound judge issue NAME` makes one.")


def revoke(name: NameArgument, db: DbOption = None, as_json: JsonOption = False) -> None:
    """End a judge's token. It stops working at once, and an open socket is closed within a minute."""
    with open_store(log_place(db), "read") as store:
        judges = _named(store, name)
    with open_store(log_place(db), "add") as store:
        for judge in judges:
            store.revoke_judge(judge.token_hash, _now())
    if as_json:
        print_json({"name": name, "revoked": True})
    else:
        print_line(f"The token of {name} is revoked.")


def _named(store: Store, name: str) -> list[Judge]:
    return _in_office(store, name) or fail(f"No judge is named {name}. `rebound judge list` shows them.")


def _in_office(store: Store, name: str) -> list[Judge]:
    return [judge for judge in store.judges() if judge.name == name and judge.revoked is None]


def _now() -> int:
    return time.time_ns() // 1_000_000


def _date(milliseconds: int | None) -> str:
    return "-" if milliseconds is None else f"{datetime.fromtimestamp(milliseconds / 1000, UTC):%Y-%m-%d %H:%M}"
