"""The logs of tournaments, in SQL that both databases take. What an entry means is the server's business."""

from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple

from events.batches import SealedBatch

# The schema that first has the table. A reader may find an older one.
_SINCE_SCHEMA: Final = 3


class StoredEntry(NamedTuple):
    """The first of a tournament has its `secret`. The last has the server's `public_key` and `signature`."""

    sealed: SealedBatch
    secret: bytes | None = None
    public_key: str | None = None
    signature: str | None = None


def tables(binary: str) -> str:
    return f"""
CREATE TABLE tournament_entries (
    tournament text NOT NULL,
    seq integer NOT NULL,
    hash {binary} NOT NULL,
    salt {binary} NOT NULL,
    body {binary} NOT NULL,
    secret {binary},
    public_key text,
    signature text,
    PRIMARY KEY (tournament, seq)
);
CREATE INDEX tournaments_opened ON tournament_entries (tournament) WHERE seq = 1;
CREATE INDEX tournaments_finished ON tournament_entries (tournament) WHERE signature IS NOT NULL;
"""


Statement = Callable[[str, Sequence[object]], list[Any]]


class Tournaments:
    """No server owns a tournament: of two that append the same `seq`, one is refused and must read again."""

    def __init__(self, schema: int, parameter: str, read: Statement, write: Statement) -> None:
        self._exists, self._parameter, self._read, self._write = schema >= _SINCE_SCHEMA, parameter, read, write

    def append(self, tournament: str, entry: StoredEntry) -> bool:
        """False if that place is taken."""
        statement = """
            INSERT INTO tournament_entries SELECT ?, ?, ?, ?, ?, ?, ?, ?
            WHERE NOT EXISTS (SELECT 1 FROM tournament_entries WHERE tournament = ? AND seq = ?)
            ON CONFLICT DO NOTHING RETURNING seq
        """
        sealed, more = entry.sealed, entry[1:]
        values = (tournament, sealed.seq, sealed.hash, sealed.salt, sealed.body, *more, tournament, sealed.seq)
        return bool(self._write(statement.replace("?", self._parameter), values))

    def entries(self, tournament: str, after: int = 0, limit: int = 2**31) -> list[StoredEntry]:
        query = """
            SELECT seq, hash, salt, body, secret, public_key, signature FROM tournament_entries
            WHERE tournament = ? AND seq > ? ORDER BY seq LIMIT ?
        """
        return [StoredEntry(SealedBatch(*row[:4]), *row[4:]) for row in self._select(query, tournament, after, limit)]

    def ids(self) -> list[str]:
        return [each for (each,) in self._select("SELECT DISTINCT tournament FROM tournament_entries")]

    def unfinished(self) -> dict[str, int]:
        """The `seq` that each has reached."""
        query = """
            SELECT tournament, (SELECT max(seq) FROM tournament_entries WHERE tournament = opened.tournament)
            FROM tournament_entries AS opened WHERE seq = 1
                AND tournament NOT IN (SELECT tournament FROM tournament_entries WHERE signature IS NOT NULL)
        """
        return dict(self._select(query))

    def _select(self, query: str, *values: object) -> list[Any]:
        return self._read(query.replace("?", self._parameter), values) if self._exists else []
