"""`rebound cards`."""

from typing import Annotated

import typer

from server.cli.cards.coverage import coverage
from server.cli.cards.exercise import exercise
from server.cli.cards.importing import import_file, update
from server.cli.cards.show import show
from server.cli.common import fail


def register(app: typer.Typer) -> None:
    cards = typer.Typer(no_args_is_help=True, help="Import cards, and see which are supported, and what they do.")
    cards.command()(update)
    cards.command("import")(import_file)
    cards.command()(show)
    cards.command()(coverage)
    cards.command()(exercise)
    cards.command()(starter)
    app.add_typer(cards, name="cards")


def starter(name: Annotated[str, typer.Argument(metavar="[NAME]")] = "") -> None:
    """Print a starter deck's list, or the names of the starter decks."""
    from server.cards.starters import ALL_STARTERS

    if not name:
        for each, text in ALL_STARTERS.items():
            print(f"{each}: {text.splitlines()[0].removeprefix('// ')}")
    elif name.lower() in ALL_STARTERS:
        print(ALL_STARTERS[name.lower()], end="")
    else:
        fail(f"No starter deck is named {name}. There are {', '.join(ALL_STARTERS)}.")
