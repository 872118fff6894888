"""`rebound cards show`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from server.cli.common import UNUSABLE_INPUT, JsonOption, fail, print_json, printable

if TYPE_CHECKING:
    from events.values import OracleCard, PrintedCard


def show(name: Annotated[str, typer.Argument(metavar="NAME")], as_json: JsonOption = False) -> None:
    """Show a card's Oracle text beside what the rules will do with it."""
    import msgspec

    from server.cards.imported.card_finder import CardFinder
    from server.cards.imported.errors import CardDataError
    from server.cards.imported.store import imported_cards
    from server.cards.oracle import compile_card
    from server.cards.pool import POOL

    try:
        with imported_cards() as imported:
            finder = CardFinder(imported)
            if len(cards := finder.candidates(name)) != 1:
                fail(finder.why_not(name, cards))
            card, stored = cards[0], imported.card(cards[0].name)
    except CardDataError as error:
        fail(str(error))
    oracle, reason = None if stored is None else stored.oracle, card.refusal()
    printed = None if reason else (POOL[card.name] if card.oracle is None else compile_card(card.oracle)).printed
    clauses = reason.worded(card.name) if reason else []
    if as_json:
        about = {"name": card.name, "supported": not reason, "built_in": card.oracle is None, "clauses": clauses}
        print_json(msgspec.to_builtins(about | {"oracle": oracle, "printed": printed, "legalities": card.legalities}))
    else:
        columns = {} if oracle is None else {"Oracle text": "\n\n".join(_oracle_faces(oracle))}
        if printed is None:
            columns["Not supported"] = "\n".join(["The rules cannot yet do:", *(f"- {each}" for each in clauses)])
        else:
            columns["What the rules do" + " (built in)" * (card.oracle is None)] = "\n\n".join(_printed_faces(printed))
        _side_by_side(columns)
    if reason:
        raise typer.Exit(UNUSABLE_INPUT)


def _face(name: str, cost: str, type_line: str, text: str, power: object, toughness: object, loyalty: object) -> str:
    stats = str(loyalty or "") if power is None else f"{power}/{toughness}"
    return "\n".join(filter(None, [f"{name} {cost}".strip(), type_line, text, stats]))


def _oracle_faces(card: "OracleCard") -> Iterator[str]:
    for face in card.faces:
        yield _face(face.name, face.mana_cost, face.type_line, face.text, face.power, face.toughness, face.loyalty)


def _printed_faces(card: "PrintedCard") -> Iterator[str]:
    for face in card.faces[1:] if card.layout == "split" else card.faces:
        traits = face.traits
        kinds = " — ".join(filter(None, [" ".join(traits.supertypes + traits.types), " ".join(traits.subtypes)]))
        yield _face(traits.name, traits.mana_cost, kinds, face.text, traits.power, traits.toughness, traits.loyalty)


def _side_by_side(columns: dict[str, str]) -> None:
    """One below the other in a pipe, where a wrapped line would defeat a search."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console()
    if not console.is_terminal:
        print(printable("\n\n".join(f"== {heading}\n{text}" for heading, text in columns.items())))
        return
    table = Table(box=None, expand=True, padding=(0, 2), pad_edge=False)
    for heading in columns:
        table.add_column(heading, ratio=1, overflow="fold")
    table.add_row(*(Text(printable(text)) for text in columns.values()))
    console.print(table)
