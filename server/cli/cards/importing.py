"""`rebound cards import` and `rebound cards update`."""

import os
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING, Annotated, BinaryIO, Final, NoReturn, cast

import typer

from server.cli.common import JsonOption, fail, print_json
from server.cli.progress import progress_bars
from server.settings import cards_path, home

if TYPE_CHECKING:
    from rich.progress import Progress

    from server.cards.imported.importing import Imported

_SCRYFALL: Final = "https://api.scryfall.com"


def import_file(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Scryfall's bulk data, or MTGJSON's AtomicCards.")],
    as_json: JsonOption = False,
) -> None:
    """Add the cards, legalities and translations of a file."""
    from server.cards.imported.errors import CardDataError

    try:
        with file.open("rb") as data, progress_bars() as bars:
            imported = _import(data, str(file), bars)
    except OSError as error:
        _give_up(f"{file}: {error.strerror or 'it must be a file, not a pipe'}.")
    except CardDataError as error:
        _give_up(str(error))
    _show(imported, as_json)


def update(
    all_languages: Annotated[
        bool, typer.Option("--all-languages", help="Get translations too. The download is far larger.")
    ] = False,
    api: Annotated[
        str, typer.Option(envvar="REBOUND_SCRYFALL_API", metavar="URL", help="Scryfall's API, or a mirror of it.")
    ] = _SCRYFALL,
    as_json: JsonOption = False,
) -> None:
    """Download today's cards and legalities from Scryfall, and import them."""
    from server.cards.imported.download import download
    from server.cards.imported.errors import CardDataError

    try:
        home().mkdir(parents=True, exist_ok=True)
        with TemporaryFile(dir=home()) as data, progress_bars() as bars:
            task = bars.add_task("Downloading", total=None)
            address = download(
                api, data, lambda done, size: bars.update(task, completed=done, total=size), all_languages=all_languages
            )
            bars.update(task, completed=data.tell(), total=data.tell())
            imported = _import(data, address, bars)
    except OSError as error:
        _give_up(f"{home()} cannot be written: {error.strerror}.")
    except CardDataError as error:
        _give_up(str(error))
    _show(imported, as_json)


def _import(data: IO[bytes], source: str, bars: "Progress") -> "Imported":
    from server.cards.imported.importing import import_cards

    size = data.seek(0, os.SEEK_END)
    return import_cards(bars.wrap_file(cast(BinaryIO, data), size or 1, description="Importing"), source, cards_path())


def _give_up(cause: str) -> NoReturn:
    fail(f"{cause} Nothing was changed.")


def _show(imported: "Imported", as_json: bool) -> None:
    from replays.telling.phrases import counted

    if as_json:
        print_json(imported._asdict())
        return
    cards, translations, skipped, total_cards, total_translations = imported
    print(f"Imported {counted(cards, 'card')} and {counted(translations, 'translation')}.")
    if skipped:
        print(f"Left out {counted(skipped, 'record')}: tokens, and others that go in no deck.")
    print(f"The data folder now has {counted(total_cards, 'card')} and {counted(total_translations, 'translation')}.")
