"""Looking things up in the imported cards."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from typing import Final, NamedTuple

import msgspec

from events.values import OracleCard
from server.cards.imported.errors import CardDataError
from server.cards.imported.records import ENGLISH, Language, Legalities, Translation
from server.cards.imported.schema import SCHEMA, damaged, open_stored
from server.settings import cards_path

HOW_TO_IMPORT: Final = "Only the built-in cards are here: `rebound cards update` imports the rest."
# A misspelt name sorts near the right one, read either forwards or backwards.
_NEIGHBOURS: Final = 25
_NEARBY: Final = " UNION ".join(
    f"SELECT * FROM (SELECT plain, card FROM names WHERE {key} {side} :{key} ORDER BY {key} {way} LIMIT {_NEIGHBOURS})"
    for key in ("plain", "backwards")
    for side, way in ((">=", "ASC"), ("<", "DESC"))
)
_decode_oracle: Final = msgspec.json.Decoder(OracleCard).decode
_decode_legalities: Final = msgspec.json.Decoder(dict[str, str]).decode


class Meaning(NamedTuple):
    """A card that a name stands for in some language. The lower the rank, the better the claim."""

    card: str
    language: str
    rank: int


class Stored(NamedTuple):
    oracle: OracleCard
    legalities: Legalities | None


class ImportedCards:
    """One import, whatever replaces it meanwhile. While it has no cards, `advice` says why, and what to do."""

    def __init__(self, db: sqlite3.Connection, fault: CardDataError | None = None) -> None:
        self._db = db
        self.fault = fault
        self.advice = "" if db.execute("SELECT 1 FROM cards LIMIT 1").fetchone() else str(fault or HOW_TO_IMPORT)

    def card(self, name: str) -> Stored | None:
        """By its exact, full name."""
        row = self._db.execute("SELECT oracle, legalities FROM cards WHERE name = ?", (name,)).fetchone()
        return None if row is None else Stored(_decode_oracle(row[0]), row[1] and _decode_legalities(row[1]))

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM cards").fetchone()[0])

    def has_translations(self) -> bool:
        return self._db.execute("SELECT 1 FROM translations LIMIT 1").fetchone() is not None

    def all(self) -> Iterator[OracleCard]:
        return (_decode_oracle(oracle) for (oracle,) in self._db.execute("SELECT oracle FROM cards ORDER BY name"))

    def meanings(self, plain: str) -> list[Meaning]:
        """The best first."""
        rows = self._db.execute("SELECT card, language, rank FROM names WHERE plain = ? ORDER BY rank, card", (plain,))
        return [Meaning(*row) for row in rows]

    def nearby(self, plain: str) -> dict[str, str]:
        """Names that start or end as this one does, each with its card."""
        return dict(self._db.execute(_NEARBY, {"plain": plain, "backwards": plain[::-1]}))

    def beginning(self, plain: str, most: int) -> list[str]:
        """The first cards with an English name that starts so."""
        query = "SELECT card FROM names WHERE plain >= ? AND plain < ? AND language = ? ORDER BY plain LIMIT ?"
        return [card for (card,) in self._db.execute(query, (plain, plain + "\U0010ffff", ENGLISH, most))]

    def translations(self, language: Language, names: Iterable[str]) -> list[Translation]:
        query = "SELECT printed_name, printed_type_line, printed_text FROM translations WHERE name = ? AND language = ?"
        return [
            Translation(language, name, *printed)
            for name in dict.fromkeys(names)
            for printed in self._db.execute(query, (name, language))
        ]


@contextmanager
def imported_cards() -> Iterator[ImportedCards]:
    """Opens the data folder's cards anew, so a new import is seen at once. Built-in cards play even without them."""
    db, fault, path = None, None, cards_path()
    try:
        db = open_stored(path) if path.exists() else None
    except CardDataError as error:
        fault = error
    if db is None:
        db = sqlite3.connect(":memory:")
        db.deserialize(_no_cards())
    with closing(db):
        try:
            yield ImportedCards(db, fault)
        except (sqlite3.DatabaseError, msgspec.DecodeError):
            raise damaged() from None


@cache
def _no_cards() -> bytes:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(SCHEMA)
        return db.serialize()
