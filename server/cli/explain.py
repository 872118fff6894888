"""`rebound explain`."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from server.cli.columns import print_line, print_rows
from server.cli.common import JsonOption, print_json
from server.cli.replay_files import DamagedOption, FileArgument, PublicOption, SeatOption, open_view, using

if TYPE_CHECKING:
    from replays.telling.card_history import CardHistory, Happening


def register(app: typer.Typer) -> None:
    app.command()(explain)


def explain(
    file: FileArgument,
    card: Annotated[str, typer.Option(metavar="NAME", help="The card, or one of its faces.")],
    seat: SeatOption = None,
    public: PublicOption = False,
    ignore_chain: DamagedOption = False,
    as_json: JsonOption = False,
) -> None:
    """Follow each copy of a card through a game, with the cause and the rule of every move."""
    import msgspec

    from replays.telling.card_history import card_histories

    with using(file, as_json):
        game = open_view(file, seat, public, ignore_chain)
        name, histories = card_histories(game, card)
    if as_json:
        print_json({"card": name, "copies": msgspec.to_builtins(histories)})
    elif histories:
        _print_histories(name, histories)
        if game.audience.role != "judge" and len(histories) > 1:
            print_line("A view loses track of a card in a hidden zone, so two of these may be the same card.")
    else:
        print_line(f"{name} was seen, but no copy of it changed zones in this view.")


def _print_histories(name: str, histories: "list[CardHistory]") -> None:
    from replays.telling.phrases import counted

    moved = [history for history in histories if history.happenings]
    for number, history in enumerate(moved, 1):
        if number > 1:
            print()
        which = f" ({number} of {len(moved)})" if len(moved) > 1 else ""
        print_line(f"{name}, owned by {history.owner_name}{which}")
        print_rows(((f"batch {each.seq}", _when(each), each.text) for each in history.happenings), columns=3)
    unmoved = Counter(history.owner_name for history in histories if not history.happenings)
    if moved and unmoved:
        print()
    for owner, count in unmoved.items():
        print_line(f"{counted(count, 'copy', 'copies')} of {name} stayed in {owner}'s library.")


def _when(happening: "Happening") -> str:
    from replays.telling.phrases import SHORT_STEP_NAMES

    return f"turn {happening.turn}, {SHORT_STEP_NAMES[happening.step]}" if happening.turn else "before turn 1"
