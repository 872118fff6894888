"""`rebound judge`: the operator's commands for judges' tokens."""

import time
from datetime import UTC, datetime
from typing import Annotated, Final

import typer

from events.log import Judge, Store, hash_token, new_token, open_store
from server.cli.columns import print_line, print_rows
from server.cli.common import DbOption, JsonOption, fail, log_place, print_json

_NAME_CHARS: Final = 64

NameArgument = Annotated[str, typer.Argument(metavar="NAME", help="The judge's name, which players see.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Issue, list and revoke judges' tokens.")
    group.command()(issue)
    group.command("list")(list_judges)
    group.command()(revoke)
    app.add_typer(group, name="judge")


def issue(name: NameArgument, db: DbOption = None, as_json: JsonOption = False) -> None:
    """Make a token that sees and rules on every judged table of this log."""
    if not (name.strip() and name.isprintable() and len(name) <= _NAME_CHARS):
        fail(f"A judge's name is one line of 1 to {_NAME_CHARS} visible characters.")
    token = new_token()
    with open_store(log_place(db), "add") as store:
        if _in_office(store, name):
            fail(f"{name} has a token already. To replace it, first run `rebound judge revoke`.")
        store.add_judge(Judge(name, hash_token(token), _now()))
    if as_json:
        print_json({"name": name, "token": token})
    else:
        print_line(f"The token for {name}, which is shown only now:")
        print_line(token)


def list_judges(db: DbOption = None, as_json: JsonOption = False) -> None:
    """List the judges, with revoked ones."""
    with open_store(log_place(db), "read") as store:
        judges = store.judges()
    if as_json:
        print_json({"judges": [{"name": each.name, "issued": each.issued, "revoked": each.revoked} for each in judges]})
    elif judges:
        rows = [(_date(each.issued), _date(each.revoked), each.name) for each in judges]
        print_rows([("issued (UTC)", "revoked", "name"), *rows], columns=3, indent=0)
    else:
        print_line("There are no judges. `rebound judge issue NAME` makes one.")


def revoke(name: NameArgument, db: DbOption = None, as_json: JsonOption = False) -> None:
    """End a judge's token. It stops working at once, and an open socket is closed within a minute."""
    with open_store(log_place(db), "read") as store:
        judges = _in_office(store, name)
    if not judges:
        fail(f"No judge is named {name}. `rebound judge list` shows them.")
    with open_store(log_place(db), "add") as store:
        for judge in judges:
            store.revoke_judge(judge.token_hash, _now())
    if as_json:
        print_json({"name": name, "revoked": True})
    else:
        print_line(f"The token of {name} is revoked.")


def _in_office(store: Store, name: str) -> list[Judge]:
    return [judge for judge in store.judges() if judge.name == name and judge.revoked is None]


def _now() -> int:
    return time.time_ns() // 1_000_000


def _date(milliseconds: int | None) -> str:
    return "-" if milliseconds is None else f"{datetime.fromtimestamp(milliseconds / 1000, UTC):%Y-%m-%d %H:%M}"
