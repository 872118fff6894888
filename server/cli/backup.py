"""`rebound backup`."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from events.log import Damaged, SqliteStore, Store, open_store
from events.log.copying import copy_log
from events.log.damage import damaged_events, damaged_games
from events.log.sqlite.integrity import first_fault
from events.signing import SigningKey, UnusableKey, fingerprint, sync_folder
from server.cli.columns import print_line
from server.cli.common import CHECK_FAILED, DbOption, JsonOption, complain, fail, log_place, print_json
from server.cli.signing_key import key_in_the_database
from server.settings import cards_path, default_db, signing_key_path


def register(app: typer.Typer) -> None:
    app.command()(backup)


def backup(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", readable=False, help="A folder that does not exist yet.")],
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Copy the log, the signing key and the imported cards to a new data folder. A running server need not stop."""
    with open_store(log_place(db), "read") as store:
        try:
            if folder.exists():
                fail(f"{folder} exists already. A backup replaces nothing: name a new folder.")
            # The folder appears only once it is whole, and only its owner can read it.
            with tempfile.TemporaryDirectory(prefix=".backup-", dir=folder.parent) as scratch:
                draft = Path(scratch, "data")
                draft.mkdir(mode=0o700)
                problems = [*map(str, _copy_log(store, draft)), *_copy_key(store, draft), *_copy_cards(draft)]
                _make_durable(draft)
                draft.rename(folder)
            sync_folder(folder.parent)
        except OSError as error:
            fail(f"Cannot back up to {folder}: {error.strerror}.")
    for problem in problems:
        complain(problem)
    if as_json:
        files = sorted(file.name for file in folder.iterdir())
        print_json({"ok": not problems, "folder": str(folder), "files": files, "problems": problems})
    elif not problems:
        print_line(f"Backed up to {folder}. To restore it, serve with REBOUND_HOME set to that folder.")
    if problems:
        # One damaged game must not keep all the others from ever being saved again.
        fail(f"{folder} has the rest, but is not a whole backup. Keep the earlier ones.", CHECK_FAILED)


def _copy_log(store: Store, folder: Path) -> list[Damaged]:
    file = folder / default_db().name
    if isinstance(store, SqliteStore):
        store.copy_to(file)
        with SqliteStore(file, "read") as copy:
            return damaged_games(copy) + damaged_events(copy)
    with SqliteStore(file, "add") as copy:
        copy_log(store, copy)
    # Nothing else has the copy open, so its lock is only clutter.
    Path(f"{file}-writer").unlink()
    # The copy would not show a game that could not be read, or one that has lost its last batches.
    return damaged_games(store) + damaged_events(store)


def _copy_key(store: Store, folder: Path) -> Iterator[str]:
    path, inside = signing_key_path(), key_in_the_database(store)
    known = inside.public if inside else store.public_key()
    try:
        key = inside or SigningKey.load(path)
    except UnusableKey as error:
        yield str(error)
        return
    if key is not None and known in (None, key.public):
        key.save(folder / path.name)
    elif known is not None:
        yield f"The log's games are signed with the key {fingerprint(known)}, which is not at {path}."


def _copy_cards(folder: Path) -> Iterator[str]:
    if cards_path().exists():
        # An import moves a new file into place, so the one that is open here stays whole.
        copy = Path(shutil.copyfile(cards_path(), folder / cards_path().name))
        with closing(sqlite3.connect(copy)) as cards:
            fault = first_fault(cards)
        if fault:
            copy.unlink()
            yield f"{cards_path()} is damaged ({fault}). Delete it, and import the cards again."


def _make_durable(folder: Path) -> None:
    for path in folder.iterdir():
        with path.open("r+b") as file:
            os.fsync(file.fileno())
    sync_folder(folder)
