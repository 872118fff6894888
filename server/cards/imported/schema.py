"""`cards.db`. An import writes a new file and moves it into place, so a reader never sees one change."""

import sqlite3
from pathlib import Path
from typing import Final

from server.cards.imported.errors import CardDataError

FORMAT: Final = 1
_APPLICATION: Final = int.from_bytes(b"RbCd")

# `names` is made anew from the other tables by each import. `backwards` finds a name whose start is misspelt.
SCHEMA: Final = f"""
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE cards (name TEXT PRIMARY KEY, oracle BLOB NOT NULL, legalities BLOB, trust INTEGER NOT NULL);
CREATE TABLE translations (
    name TEXT, language TEXT, printed_name TEXT, printed_type_line TEXT, printed_text TEXT, released TEXT,
    PRIMARY KEY (name, language)
);
CREATE TABLE aliases (
    card TEXT, language TEXT, name TEXT, face INTEGER, PRIMARY KEY (card, language, name)
) WITHOUT ROWID;
CREATE TABLE names (
    plain TEXT, rank INTEGER, card TEXT, language TEXT, backwards TEXT, PRIMARY KEY (plain, rank, card, language)
) WITHOUT ROWID;
CREATE INDEX names_backwards ON names (backwards);
"""


def read_only(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro&immutable=1"


def damaged() -> CardDataError:
    return CardDataError("cards.db in the data folder is damaged. Delete it, and import the cards again.")


def open_stored(path: Path) -> sqlite3.Connection:
    try:
        db = sqlite3.connect(read_only(path), uri=True)
    except sqlite3.Error:
        raise CardDataError("cards.db in the data folder cannot be opened. Check its permissions.") from None
    try:
        application, format = db.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
    except sqlite3.Error:
        application = format = 0
    if (application, format) == (_APPLICATION, FORMAT):
        return db
    db.close()
    if application == _APPLICATION and format > FORMAT:
        raise CardDataError("cards.db in the data folder is from a later Rebound. Upgrade, or delete it.")
    raise damaged()
