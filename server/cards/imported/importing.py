"""Adds a file's cards to those already imported: all of them, or none."""

import os
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO, Final, NamedTuple

import msgspec

from events.values import OracleCard
from server.cards.imported.card_files import SOURCES, read_cards
from server.cards.imported.errors import CardDataError
from server.cards.imported.records import ENGLISH
from server.cards.imported.schema import SCHEMA, damaged, open_stored, read_only
from server.cards.imported.scryfall import ScryfallCard, record_of
from server.cards.names import plain

_ADD_CARD: Final = """
INSERT INTO cards VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
SET oracle = excluded.oracle, legalities = excluded.legalities, trust = excluded.trust WHERE excluded.trust > trust
"""
# The latest printing that has text is the nearest to today's wording.
_ADD_TRANSLATION: Final = """
INSERT INTO translations VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
SET printed_name = iif(excluded.printed_name = '', printed_name, excluded.printed_name),
    printed_type_line = excluded.printed_type_line, printed_text = excluded.printed_text, released = excluded.released
WHERE (excluded.printed_text != '', excluded.released) > (printed_text != '', released)
"""
# A card that the file has as the front of a longer name was renamed, and must not stay under both.
# One that is legal nowhere, and differs from a legal one of its name, is a playtest or joke card.
_KEEP_THE_OLD: Final = """
DELETE FROM main.cards AS new WHERE trust < 2 AND legalities IS NOT NULL AND EXISTS (
    SELECT 1 FROM old.cards AS held WHERE held.name = new.name AND held.trust > 1 AND held.oracle != new.oracle
);
INSERT INTO cards SELECT * FROM old.cards
WHERE name IN (SELECT name FROM main.cards) OR name NOT IN (
    SELECT substr(name, 1, instr(name, ' // ') - 1) FROM main.cards WHERE name GLOB '* // *' AND trust > 1
) ON CONFLICT DO UPDATE
SET legalities = coalesce(legalities, excluded.legalities), trust = iif(legalities IS NULL, excluded.trust, trust);
INSERT INTO translations SELECT * FROM old.translations WHERE true ON CONFLICT DO UPDATE
SET printed_name = iif(printed_name = '', excluded.printed_name, printed_name),
    printed_type_line = iif(printed_type_line = '', excluded.printed_type_line, printed_type_line),
    printed_text = iif(printed_text = '', excluded.printed_text, printed_text);
INSERT OR IGNORE INTO aliases SELECT * FROM old.aliases;
"""
# Japanese names are printed with readings in brackets, which nobody types.
_READINGS: Final = re.compile(r" ?[(\uff08][^)\uff09]*[)\uff09]?")
_BACK_FACE: Final = 2
_ALIAS_RANK: Final = 10


class Imported(NamedTuple):
    """How many cards and translations the file had and are now held, and how many of its records were neither."""

    cards: int
    translations: int
    skipped: int
    total_cards: int
    total_translations: int


def import_cards(file: IO[bytes], source: str, store: Path) -> Imported:
    """`source` names the file in errors."""
    draft = store.with_name(f"{store.name}.new")
    try:
        store.parent.mkdir(parents=True, exist_ok=True)
        with _alone(store):
            if store.exists():
                open_stored(store).close()
            draft.unlink(missing_ok=True)
            try:
                imported = _write(draft, _named(read_cards(file), source), source, store)
                with draft.open("r+b") as written:
                    os.fsync(written.fileno())
                draft.replace(store)
            finally:
                draft.unlink(missing_ok=True)
    except (OSError, sqlite3.OperationalError) as error:
        raise CardDataError(f"{store} cannot be written: {getattr(error, 'strerror', error)}.") from None
    except (sqlite3.DatabaseError, msgspec.DecodeError):
        raise damaged() from None
    return imported


@contextmanager
def _alone(store: Path) -> Iterator[None]:
    """Of two imports at once, one would be lost. SQLite's lock works on every system, and dies with its process."""
    with closing(sqlite3.connect(store.with_name(f"{store.name}.lock"), timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
            raise CardDataError("Another import is running. Try again when it has finished.") from None
        yield


def _named(cards: Iterable[ScryfallCard], source: str) -> Iterator[ScryfallCard]:
    try:
        yield from cards
    except CardDataError as error:
        raise CardDataError(f"{source}: {error}.") from None
    except OSError as error:
        raise CardDataError(f"{source}: {error.strerror or 'it must be a file, not a pipe'}.") from None


def _write(draft: Path, cards: Iterable[ScryfallCard], source: str, store: Path) -> Imported:
    with closing(sqlite3.connect(draft.resolve().as_uri(), uri=True)) as db:
        db.executescript(f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -32000; {SCHEMA}")
        skipped = sum(not _add(db, card) for card in cards)
        new = _counts(db)
        if not any(new):
            raise CardDataError(f"{source}: it has no card for a deck, and no translation. Give {SOURCES}.")
        db.commit()
        if store.exists():
            db.execute("ATTACH ? AS old", (read_only(store),))
            db.executescript(_KEEP_THE_OLD)
        rows = ((key, rank, card, language, key[::-1]) for key, rank, card, language in _names(db) if key)
        db.executemany("INSERT OR IGNORE INTO main.names VALUES (?, ?, ?, ?, ?)", rows)
        db.commit()
        return Imported(*new, skipped, *_counts(db))


def _add(db: sqlite3.Connection, card: ScryfallCard) -> bool:
    if (record := record_of(card)) is None:
        return False
    if record.oracle is not None:
        legalities = None if record.legalities is None else msgspec.json.encode(record.legalities)
        db.execute(_ADD_CARD, (record.name, msgspec.json.encode(record.oracle), legalities, record.trust))
    for each in record.translations:
        printed = (each.printed_name, each.printed_type_line, each.printed_text)
        db.execute(_ADD_TRANSLATION, (each.name, each.lang, *printed, record.released))
    for alias in record.aliases:
        db.execute("INSERT OR IGNORE INTO aliases VALUES (?, ?, ?, ?)", (record.name, *alias))
    return True


def _counts(db: sqlite3.Connection) -> tuple[int, int]:
    """A translation is one card in one language."""
    translated = "SELECT DISTINCT card, language FROM main.aliases WHERE language != ?"
    query = f"SELECT (SELECT count(*) FROM main.cards), (SELECT count(*) FROM ({translated}))"
    cards, translations = db.execute(query, (ENGLISH,)).fetchone()
    return cards, translations


def _names(db: sqlite3.Connection) -> Iterator[tuple[str, int, str, str]]:
    """The lowest rank wins: a whole name, a front, another face, and each for a real card before a playtest one."""
    decode = msgspec.json.Decoder(OracleCard).decode
    for name, oracle, trust in db.execute("SELECT name, oracle, trust FROM main.cards"):
        faces = [face.name for face in decode(oracle).faces if face.name != name]
        for place, each in enumerate((name, *faces)):
            yield plain(each), 2 * min(place, _BACK_FACE) + (trust < 2), name, ENGLISH
    for card, language, name, face in db.execute("SELECT * FROM main.aliases"):
        for each in dict.fromkeys((name, _READINGS.sub("", name))):
            yield plain(each), _ALIAS_RANK + (face >= _BACK_FACE), card, language
