"""`rebound backup`."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from events.log import SqliteStore, Store, open_store
from events.log.copying import copy_log
from events.log.store import SharedStore
from server.cli.columns import print_line
from server.cli.common import DbOption, JsonOption, complain, fail, log_place, print_json
from server.settings import default_db, signing_key_path


def register(app: typer.Typer) -> None:
    app.command()(backup)


def backup(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", readable=False, help="A folder that does not exist yet.")],
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Copy the log and the signing key to a new data folder. A running server need not stop."""
    key = signing_key_path()
    with open_store(log_place(db), "read") as store:
        try:
            if folder.exists():
                fail(f"{folder} exists already. A backup replaces nothing: name a new folder.")
            # The folder appears only once it is whole, and only its owner can read it.
            with tempfile.TemporaryDirectory(prefix=".backup-", dir=folder.parent) as scratch:
                draft = Path(scratch, "data")
                draft.mkdir(mode=0o700)
                _copy_log(store, draft / default_db().name)
                if pem := _signing_key(store):
                    (draft / key.name).touch(mode=0o600)
                    (draft / key.name).write_bytes(pem)
                draft.rename(folder)
        except OSError as error:
            fail(f"Cannot back up to {folder}: {error.strerror}.")
    if not pem:
        place = store.name if isinstance(store, SharedStore) else key
        complain(f"There is no signing key at {place}, so the backup has none.")
    if as_json:
        print_json({"folder": str(folder), "files": sorted(file.name for file in folder.iterdir())})
    else:
        print_line(f"Backed up to {folder}. To restore it, serve with REBOUND_HOME set to that folder.")


def _copy_log(store: Store, file: Path) -> None:
    if isinstance(store, SqliteStore):
        store.copy_to(file)
        return
    with SqliteStore(file, "add") as copy:
        copy_log(store, copy)
    # Nothing else has the copy open, so its lock is only clutter.
    Path(f"{file}-writer").unlink()


def _signing_key(store: Store) -> bytes | None:
    if isinstance(store, SharedStore):
        return store.signing_key()
    return signing_key_path().read_bytes() if signing_key_path().exists() else None
