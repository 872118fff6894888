"""`rebound cards coverage`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from server.cli.common import JsonOption, fail, print_json, printable
from server.cli.deck import read_decklist
from server.cli.files import opened
from server.cli.progress import progress_bars

if TYPE_CHECKING:
    from server.cards.imported.card_finder import CardFinder
    from server.cards.imported.coverage import Blocker, Clause

_DECK_SUFFIXES: Final = (".txt", ".dec", ".dek", ".dck", ".cod", ".csv", ".tsv", ".mtga", ".mwdeck", ".jsonl")
_SHOWN: Final = 20


def coverage(
    decks: Annotated[
        list[Path] | None, typer.Argument(metavar="[DECKS]...", help="Decklists, JSON Lines of decks, or folders.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Say how many cards are supported, and what keeps the most cards and decks from being played."""
    from server.cards.imported.card_finder import CardFinder
    from server.cards.imported.coverage import measure
    from server.cards.imported.errors import CardDataError
    from server.cards.imported.store import imported_cards

    try:
        with imported_cards() as imported:
            if imported.fault:
                raise imported.fault
            finder = CardFinder(imported)
            names = [deck for path in decks or () for file in _files(path) for deck in _decks(file, finder)]
            if imported.advice:
                found = measure(())
            else:
                with progress_bars() as bars:
                    found = measure(bars.track(imported.all(), imported.count(), description="Compiling"))
    except CardDataError as error:
        fail(str(error))
    lacking = found.lacking(names)
    clauses, blockers, whole = found.clauses(lacking), found.blockers(lacking), sum(not each for each in lacking)
    total = len(found.supported) + len(found.refused)
    if as_json:
        report = {"total": total, "supported": found.supported, "clauses": [each._asdict() for each in clauses]}
        of_decks = {"total": len(names), "whole": whole, "cards": [each._asdict() for each in blockers]}
        print_json(report | ({"decks": of_decks} if decks else {}))
        return
    if not imported.advice:
        print(f"{len(found.supported):,} of {total:,} cards are supported.")
    else:
        listing = [] if decks else [*found.supported, ""]
        print(*listing, f"{total} cards are supported. {imported.advice}", sep="\n")
    if decks:
        print(f"{whole:,} of {len(names):,} decks play whole, sideboard included.")
    _show_blockers(blockers[:_SHOWN])
    _show_clauses([each for each in clauses[:_SHOWN] if each.decks or not decks], with_decks=bool(decks))


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(each for each in path.rglob("*") if each.suffix.lower() in _DECK_SUFFIXES and each.is_file())
    if not files:
        fail(f"{path}: there is no deck in this folder. Deck files end in {', '.join(_DECK_SUFFIXES)}.")
    return files


def _decks(file: Path, finder: "CardFinder") -> Iterator[set[str]]:
    from server.cards.decklists.deck_check import read_deck
    from server.cards.decklists.report import Unreadable

    try:
        for text in _json_lines(file) if file.suffix.lower() == ".jsonl" else [read_decklist(file)]:
            if not (listed := read_deck(text, finder)[0]):
                fail(f"{file}: a deck in it has no cards.")
            yield {each.full_name for each in listed}
    except Unreadable as error:
        fail(f"{file}: {error.remark}")


def _json_lines(file: Path) -> Iterator[str]:
    from server.cards.decklists.deck_check import MOST_CHARACTERS
    from server.cards.decklists.json_lines import decklists

    with opened(file) as text:
        yield from decklists(iter(lambda: text.readline(MOST_CHARACTERS), ""))


def _show_blockers(blockers: list["Blocker"]) -> None:
    if blockers:
        print("\ndecks  card")
    for each in blockers:
        print(printable(f"{each.decks:5}  {each.name}{'' if each.clauses else ' (no such card is known)'}"))


def _show_clauses(clauses: list["Clause"], *, with_decks: bool) -> None:
    if clauses:
        print(f"\n{'decks  ' * with_decks}cards  clause")
    for each in clauses:
        print(printable(f"{f'{each.decks:5}  ' * with_decks}{each.cards:5}  {each.clause}"))
