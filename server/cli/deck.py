"""`rebound deck check`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from server.cli.common import CHECK_FAILED, UNUSABLE_INPUT, JsonOption, print_json, printable
from server.cli.files import opened

if TYPE_CHECKING:
    from server.cards.decklists import DeckReport

FormatOption = Annotated[
    str,
    typer.Option(
        metavar="F",
        parser=str.lower,
        help="freeform, constructed, pauper, standard, pioneer, modern, legacy, vintage, premodern, commander "
        "or duel-commander.",
    ),
]
AllowOption = Annotated[
    list[str] | None, typer.Option(metavar="CARD", help="Take this card, whatever the format says. Once for each card.")
]
BanOption = Annotated[list[str] | None, typer.Option(metavar="CARD", help="Refuse this card. Once for each card.")]


def register(app: typer.Typer) -> None:
    deck = typer.Typer(no_args_is_help=True, help="Work with decklists.")
    deck.command()(check)
    app.add_typer(deck, name="deck")


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A decklist, or - for standard input.")],
    format: FormatOption = "freeform",
    allow: AllowOption = None,
    ban: BanOption = None,
    best_of: Annotated[
        int, typer.Option(metavar="N", min=1, help="With more than one game, the sideboard must be supported too.")
    ] = 1,
    by_hand: Annotated[
        bool, typer.Option("--by-hand", help="Assume a table at which unsupported cards are played by hand.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Read a decklist, and say whether it can be played."""
    from server.cards.decklists import BadRules, DeckReport, Remark, check_deck, deck_rules

    text = read_decklist(file)
    try:
        report = check_deck(text, deck_rules(format, allow or (), ban or (), best_of)._replace(by_hand=by_hand))
    except BadRules as error:
        report = DeckReport(problems=(Remark(None, str(error)),))
    if as_json:
        print_json(
            {
                "ok": not report.problems,
                "commanders": [entry.name for entry in report.commanders],
                "main": {entry.name: entry.count for entry in report.library},
                "sideboard": {entry.name: entry.count for entry in report.sideboard},
                "by_hand": list(report.by_hand),
                "hash": report.hash,
                "problems": [problem._asdict() for problem in report.problems],
                "notes": [note._asdict() for note in report.notes],
            }
        )
    else:
        _show(report, format)
    if report.problems:
        raise typer.Exit(CHECK_FAILED if report.understood else UNUSABLE_INPUT)


def read_decklist(file: Path) -> str:
    """Reads no more than it takes to tell that a file is too long."""
    from server.cards.decklists.deck_check import MOST_CHARACTERS

    with opened(file) as text:
        return text.read(MOST_CHARACTERS + 1)


def _show(report: "DeckReport", format: str) -> None:
    parts = {"Commander": report.commanders, "Deck": report.library, "Sideboard": report.sideboard}
    for heading, entries in parts.items():
        if entries:
            print(f"{heading} ({sum(entry.count for entry in entries)})")
            print("".join(f"{entry.count} {printable(entry.name)}\n" for entry in entries))
    for note in report.notes:
        print(printable(f"note: {note}"))
    for problem in report.problems:
        print(printable(str(problem)))
    if not report.problems:
        print(f"Deck hash: {report.hash}")
    if report.by_hand and not any(entry.by_hand for entry in (*report.main, *report.sideboard)):
        print("A table can let unsupported cards be played by hand: check with --by-hand.")
    print(printable(f"This deck {'cannot' if report.problems else 'can'} be played in {format}."))
