"""The log in a PostgreSQL database, which any number of servers share."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import pairwise
from typing import Any, Final, Self

import msgspec
import psycopg

from events.batches import SealedBatch
from events.log import later_tables
from events.log.damage import checked, decoding, summaries
from events.log.moderation import Moderation, may_be_removed
from events.log.notes import Note
from events.log.postgres import schema as schema
from events.log.postgres.connection import Connection, Values, reason_for, settings_of
from events.log.postgres.leases import PostgresLeases
from events.log.postgres.queries import SUMMARIES, argument_for, query_for
from events.log.records import Append, GameFilter, GameSummary, Judge, Keys, Seat, games_by_token
from events.log.store import PAGE_BATCHES, PAGE_BYTES, Damaged, Purpose, Rejected, require_purpose
from events.log.tournaments import Tournaments

_NOTES: Final = msgspec.json.Decoder(Note)
_SEATS: Final = msgspec.json.Decoder(Seat)
_OF_A_GAME: Final = ("batches", "seats", "notes", "endings", "assignments", "reports", "heads", "games")


class PostgresStore:
    """A `SharedStore`. Opening it to `serve` or to `add` makes its tables, or brings them up to date."""

    def __init__(self, url: str, purpose: Purpose) -> None:
        settings = settings_of(url, to_write=purpose != "read")
        self._writer, self._reader, self.leases = Connection(settings), Connection(settings), PostgresLeases(settings)
        self.name, self._purpose = self._reader.name, purpose
        try:
            with self._reader.explained("open"):
                if purpose != "read":
                    schema.migrate(self._reader)
                self._tables = later_tables.stand_ins(version := schema.check(self._reader))
                self.tournaments = Tournaments(version, "%s", self._read, self._write)
                self.moderation = Moderation(version, "%s", self._read, self._write)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for each in (self._writer, self._reader, self.leases):
            each.close()

    def append(self, appends: Sequence[Append]) -> list[Rejected | None]:
        require_purpose(self.name, self._purpose, appends)
        self._writer.notice_loss()
        # A server waits on, since each commit that it gave up on would keep one of the database's connections.
        with (
            self._writer.explained("write to"),
            nullcontext() if self._purpose == "serve" else self._writer.impatient(),
        ):
            if self._try_append(appends) is None:
                return [None] * len(appends)
            return [self._try_append([each]) for each in appends]

    def batches(self, game: str, after: int = 0, limit: int = PAGE_BATCHES) -> list[SealedBatch]:
        query = "SELECT seq, hash, salt, body FROM batches WHERE game = %s AND seq > %s ORDER BY seq LIMIT %s"
        return [SealedBatch(*row) for row in self._read(query, (game, after, limit))]

    def page(self, game: str, after: int, limit: int) -> list[SealedBatch]:
        query = """
            SELECT seq, hash, salt, body FROM batches JOIN (
                SELECT game, seq, sum(size) OVER (ORDER BY seq) - size AS earlier FROM (
                    SELECT game, seq, length(body) AS size FROM batches WHERE game = %s AND seq > %s
                    ORDER BY seq LIMIT %s
                ) AS sizes
            ) AS totals USING (game, seq) WHERE earlier < %s ORDER BY seq
        """
        return [SealedBatch(*row) for row in self._read(query, (game, after, limit, PAGE_BYTES))]

    def keys(self, game: str) -> Keys | None:
        rows = self._read("SELECT secret, invite_hash FROM games WHERE game = %s", (game,))
        return Keys(*rows[0]) if rows else None

    def seats(self, game: str) -> list[Seat]:
        rows = self._read("SELECT body FROM seats WHERE game = %s ORDER BY seat", (game,))
        with decoding(game, "seats"):
            return [_SEATS.decode(checked(game, body)) for (body,) in rows]

    def notes(self, game: str) -> list[Note]:
        rows = self._read("SELECT body FROM notes WHERE game = %s ORDER BY id", (game,))
        with decoding(game, "chat or calls"):
            return [_NOTES.decode(body) for (body,) in rows]

    def summary(self, game: str) -> GameSummary | None:
        rows = self._read(f"{SUMMARIES} WHERE game = %s", (game,))
        return summaries(rows)[0] if rows else None

    def games(self, matching: GameFilter, unreadable: list[Damaged] | None = None) -> list[GameSummary]:
        return summaries(self._read(*query_for(matching)), unreadable)

    def remove(self, games: Sequence[str], notes: int) -> bool:
        require_purpose(self.name, self._purpose)
        writer = self._writer
        with writer.explained("write to"), writer.impatient(), writer.transaction():
            # An append takes its game's head first, so nothing is added to these between the look and the deletion.
            writer.execute("SELECT FROM heads WHERE game = ANY(%s) FOR UPDATE", ([*games],))
            writer.execute("LOCK reports IN SHARE ROW EXCLUSIVE MODE; SET LOCAL rebound.removing = 'on'")
            [(allowed,)] = writer.execute(*may_be_removed(games, notes, "%s"))
            for table in _OF_A_GAME if allowed else ():
                writer.execute(f"DELETE FROM {table} WHERE game = ANY(%s)", ([*games],))
        return bool(allowed)

    def scrub(self) -> None:
        self._write("VACUUM notes", ())

    def judges(self) -> list[Judge]:
        query = "SELECT name, token_hash, issued, revoked FROM judges LEFT JOIN revocations USING (token_hash)"
        return [Judge(*row) for row in self._read(f"{query} ORDER BY issued, name", ())]

    def add_judge(self, judge: Judge) -> None:
        self._write("INSERT INTO judges VALUES (%s, %s, %s)", (judge.token_hash, judge.name, judge.issued))

    def revoke_judge(self, token_hash: bytes, time: int) -> None:
        self._write("INSERT INTO revocations VALUES (%s, %s)", (token_hash, time))

    def assign_judge(self, token_hash: bytes, games: Collection[str]) -> None:
        self._write(
            "INSERT INTO assignments SELECT %s, unnest(%s::text[]) ON CONFLICT DO NOTHING", (token_hash, [*games])
        )

    def assignments(self) -> dict[bytes, set[str]]:
        return games_by_token(self._read(f"SELECT token_hash, game FROM {self._tables['assignments']}", ()))

    def judges_of_every_game(self) -> set[bytes]:
        return {each for (each,) in self._read(later_tables.judges_of_every_game(self._tables["assignments"]), ())}

    def judges_of(self, game: str) -> set[bytes]:
        return {each for (each,) in self._read(later_tables.judges_of(self._tables["assignments"], "%s"), (game,))}

    def public_key(self) -> str | None:
        rows = self._read(f"SELECT public_key FROM {self._tables['server_key']}", ())
        return rows[0][0] if rows else None

    def adopt_key(self, public: str, *, replace: bool = False) -> str:
        otherwise = "UPDATE SET public_key = excluded.public_key" if replace else "NOTHING"
        self._write(f"INSERT INTO server_key VALUES (true, %s) ON CONFLICT (only_row) DO {otherwise}", (public,))
        return self.public_key() or public

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        with self._reader.explained("read"), self._reader.transaction():
            self._reader.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield

    def pulse(self) -> None:
        self._writer.repeatable("write to", "UPDATE pulse SET beat = now()")

    def private_key(self) -> bytes | None:
        rows = self._read("SELECT pem FROM signing_key", ())
        return rows[0][0] if rows else None

    def erase_private_key(self) -> None:
        # A row that is only deleted stays in the table's file.
        self._write("TRUNCATE signing_key", ())

    def _try_append(self, appends: Sequence[Append]) -> Rejected | None:
        refused = f"The log refused an append to game {appends[0].game}" if appends else ""
        if any(later.seq != batch.seq + 1 for each in appends for batch, later in pairwise(each.batches)):
            return Rejected(f"{refused}: a batch must follow the last one of its game.")
        try:
            self._writer.execute("SELECT append(%s::text::jsonb)", (argument_for(appends),))
        except (psycopg.IntegrityError, psycopg.DataError) as error:
            return Rejected(f"{refused}: {reason_for(error)}.")
        return None

    def _write(self, statement: str, values: Values) -> list[Any]:
        require_purpose(self.name, self._purpose)
        self._writer.notice_loss()
        with self._writer.explained("write to"), self._writer.impatient():
            return self._writer.execute(statement, values)

    def _read(self, query: str, values: Values) -> list[Any]:
        return self._reader.repeatable("read", query, values)
