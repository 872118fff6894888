"""The log in one SQLite file."""

import os
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Final, Self

import msgspec

from events.batches import SealedBatch
from events.log import later_tables
from events.log.damage import checked, decoding, summaries
from events.log.moderation import Moderation, may_be_removed
from events.log.notes import Note
from events.log.records import Append, Deck, GameFilter, GameSummary, Judge, Keys, Seat, games_by_token
from events.log.sqlite import schema as schema
from events.log.sqlite.file_lock import FileLock
from events.log.sqlite.integrity import first_fault
from events.log.sqlite.queries import insert, query_for, seats_in, summaries_in
from events.log.store import (
    PAGE_BATCHES,
    PAGE_BYTES,
    Damaged,
    LogError,
    Purpose,
    Rejected,
    require_purpose,
    require_schema,
)
from events.log.tournaments import Tournaments

_PATIENCE_SECONDS: Final = 10

_NOTES: Final = msgspec.json.Decoder(Note)
_DECKS: Final = msgspec.json.Decoder(Deck | None)


class SqliteStore:
    """A `Store` that one process at a time may `serve`. Only reading needs the file to exist."""

    def __init__(self, path: Path, purpose: Purpose) -> None:
        self.name = str(path)
        with self._explained("open"), ExitStack() as self._opened:
            # Locks are named after the file, so every name for it must lead to the same ones.
            file = path.resolve()
            if purpose == "read":
                if not file.is_file():
                    raise LogError(f"There is no log at {path}.")
            else:
                self._open_for_writing(file, purpose == "serve")
            # Even a reader makes files beside the log, which it cannot do, or cannot clean up, on a protected copy.
            frozen = not (_is_writable(file) or Path(f"{file}-wal").exists())
            self._reader = self._connect(file, "immutable=1" if frozen else "mode=rw")
            self._reader.execute("PRAGMA query_only = ON")
            # Or one game's damaged text would fail the whole of every query that finds it.
            self._reader.text_factory = lambda text: text.decode(errors="surrogateescape")
            self._reader.create_function("casefold", 1, str.casefold, deterministic=True)
            require_schema(self.name, version := self._version(self._reader), len(schema.MIGRATIONS))
            self._schema, self._tables = version, later_tables.stand_ins(version)
            self.tournaments = Tournaments(version, "?", self._read, self._write)
            self.moderation = Moderation(version, "?", self._read, self._write)
            self._opened = self._opened.pop_all()
        self._purpose = purpose

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._opened.close()

    def append(self, appends: Sequence[Append]) -> list[Rejected | None]:
        require_purpose(self.name, self._purpose, appends)
        with self._explained("write to"), self._turn_to_write, self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            if self._try_insert(appends) is None:
                return [None] * len(appends)
            return [self._try_insert([each]) for each in appends]

    def batches(self, game: str, after: int = 0, limit: int = PAGE_BATCHES) -> list[SealedBatch]:
        query = "SELECT seq, hash, salt, body FROM batches WHERE game = ? AND seq > ? ORDER BY seq LIMIT ?"
        return [SealedBatch(*row) for row in self._read(query, (game, after, limit))]

    def page(self, game: str, after: int, limit: int) -> list[SealedBatch]:
        query = """
            SELECT seq, hash, salt, body FROM batches JOIN (
                SELECT game, seq, sum(size) OVER (ORDER BY seq) - size AS earlier FROM (
                    SELECT game, seq, length(body) AS size FROM batches WHERE game = ? AND seq > ?
                    ORDER BY seq LIMIT ?
                ) AS sizes
            ) AS totals USING (game, seq) WHERE earlier < ? ORDER BY seq
        """
        return [SealedBatch(*row) for row in self._read(query, (game, after, limit, PAGE_BYTES))]

    def keys(self, game: str) -> Keys | None:
        rows = self._read("SELECT secret, invite_hash FROM games WHERE game = ?", (game,))
        return Keys(*rows[0]) if rows else None

    def seats(self, game: str) -> list[Seat]:
        with decoding(game, "seats"):
            return [
                Seat(number, name, token_hash, bot, _DECKS.decode(checked(game, deck)), *rest)
                for deck, number, name, token_hash, bot, *rest in self._read(seats_in(self._schema), (game,))
            ]

    def notes(self, game: str) -> list[Note]:
        rows = self._read("SELECT body FROM notes WHERE game = ? ORDER BY id", (game,))
        with decoding(game, "chat or calls"):
            return [_NOTES.decode(body) for (body,) in rows]

    def summary(self, game: str) -> GameSummary | None:
        rows = self._read(f"{summaries_in(self._schema)} WHERE game = ?", (game,))
        return summaries(rows)[0] if rows else None

    def games(self, matching: GameFilter, unreadable: list[Damaged] | None = None) -> list[GameSummary]:
        return summaries(self._read(query_for(matching, self._schema), msgspec.structs.asdict(matching)), unreadable)

    def remove(self, games: Sequence[str], notes: int) -> bool:
        require_purpose(self.name, self._purpose)
        with self._explained("write to"), self._turn_to_write, self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            [(allowed,)] = self._writer.execute(*may_be_removed(games, notes, "?"))
            self._writer.executemany("INSERT INTO removing VALUES (?)", zip(games if allowed else ()))
        return bool(allowed)

    def scrub(self) -> None:
        self._write("PRAGMA wal_checkpoint(TRUNCATE)", ())

    def judges(self) -> list[Judge]:
        query = "SELECT name, token_hash, issued, revoked FROM judges LEFT JOIN revocations USING (token_hash)"
        return [Judge(*row) for row in self._read(f"{query} ORDER BY issued, name", ())]

    def add_judge(self, judge: Judge) -> None:
        self._write("INSERT INTO judges VALUES (?, ?, ?)", (judge.token_hash, judge.name, judge.issued))

    def revoke_judge(self, token_hash: bytes, time: int) -> None:
        self._write("INSERT INTO revocations VALUES (?, ?)", (token_hash, time))

    def assign_judge(self, token_hash: bytes, games: Collection[str]) -> None:
        statement = """
            INSERT INTO assignments SELECT DISTINCT ?, value FROM json_each(?)
            WHERE NOT EXISTS (SELECT 1 FROM assignments WHERE token_hash = ? AND game = value)
        """
        self._write(statement, (token_hash, msgspec.json.encode([*games]).decode(), token_hash))

    def assignments(self) -> dict[bytes, set[str]]:
        return games_by_token(self._read(f"SELECT token_hash, game FROM {self._tables['assignments']}", ()))

    def judges_of_every_game(self) -> set[bytes]:
        return {each for (each,) in self._read(later_tables.judges_of_every_game(self._tables["assignments"]), ())}

    def judges_of(self, game: str) -> set[bytes]:
        return {each for (each,) in self._read(later_tables.judges_of(self._tables["assignments"], "?"), (game,))}

    def public_key(self) -> str | None:
        rows = self._read(f"SELECT public_key FROM {self._tables['server_key']}", ())
        return rows[0][0] if rows else None

    def adopt_key(self, public: str, *, replace: bool = False) -> str:
        self._write(f"INSERT OR {'REPLACE' if replace else 'IGNORE'} INTO server_key VALUES (1, ?)", (public,))
        return self.public_key() or public

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        with self._explained("read"), self._reader:
            self._reader.execute("BEGIN")
            yield

    def copy_to(self, file: Path) -> None:
        """Writes the log as of one commit to a new file. A server's commits go on meanwhile."""
        with self._explained("copy"):
            file.touch(mode=0o600, exist_ok=False)
            with closing(sqlite3.connect(file)) as copy:
                self._reader.backup(copy)
                # Pages are copied unread, damage and all.
                if fault := first_fault(copy):
                    raise LogError(f"The log at {self.name} is damaged, so it was not copied: {fault}.")

    def _open_for_writing(self, file: Path, as_server: bool) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            # The log holds hands and secrets, and SQLite gives its other files the mode of this one.
            file.touch(mode=0o600)
        if not _is_writable(file):
            raise LogError(f"The log at {self.name} is write-protected, or its folder is.")
        self._writer = self._connect(file, "mode=rw")
        # Someone else's file is refused before anything is changed in it or put beside it.
        version = 0 if _is_empty(self._writer) else self._version(self._writer)
        require_schema(self.name, version, len(schema.MIGRATIONS))
        if as_server:
            taken = f"Another server is running on {self.name}. Stop it, or give --db another file."
            self._opened.enter_context(self._lock(f"{file}-server", 0.5, taken))
        elif 0 < version < len(schema.MIGRATIONS):
            # It would go on without keeping the new tables up.
            with self._lock(f"{file}-server", 0.5, f"An older Rebound is serving {self.name}. Stop it first."):
                pass
        # Before 3.51.3, SQLite can corrupt its WAL if one connection commits while another checkpoints. Checkpoints
        # run inside a commit call, after SQLite's own lock is gone, so writers take turns around the whole call.
        busy = f"Another process has been writing to {self.name} for {_PATIENCE_SECONDS} seconds."
        self._turn_to_write = self._lock(f"{file}-writer", _PATIENCE_SECONDS, busy)
        with self._turn_to_write:
            self._writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
                "PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON"
            )
            done = 0 if _is_empty(self._writer) else self._version(self._writer)
            for version, step in enumerate(schema.MIGRATIONS[done:], done + 1):
                self._writer.executescript(f"BEGIN IMMEDIATE; {step}; PRAGMA user_version = {version}; COMMIT")

    def _connect(self, file: Path, mode: str) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{file.as_uri()}?{mode}",
            timeout=_PATIENCE_SECONDS,
            isolation_level=None,
            check_same_thread=False,
            uri=True,
        )
        return self._opened.enter_context(closing(connection))

    def _lock(self, name: str, patience_seconds: float, when_taken: str) -> FileLock:
        return self._opened.enter_context(closing(FileLock(Path(name), patience_seconds, when_taken)))

    def _version(self, connection: sqlite3.Connection) -> int:
        application, version = connection.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
        if application != schema.APPLICATION_ID:
            raise LogError(f"{self.name} is not a Rebound log.")
        return int(version)

    def _try_insert(self, appends: Sequence[Append]) -> Rejected | None:
        self._writer.execute("SAVEPOINT attempt")
        try:
            insert(self._writer, appends)
        except sqlite3.IntegrityError as error:
            self._writer.execute("ROLLBACK TO attempt")
            return Rejected(f"The log refused an append to game {appends[0].game}: {error}.")
        return None

    def _write(self, statement: str, values: Sequence[object]) -> list[Any]:
        require_purpose(self.name, self._purpose)
        with self._explained("write to"), self._turn_to_write:
            return self._writer.execute(statement, values).fetchall()

    def _read(self, query: str, values: Sequence[object] | dict[str, object]) -> list[Any]:
        with self._explained("read"):
            return self._reader.execute(query, values).fetchall()

    @contextmanager
    def _explained(self, act: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, UnicodeError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise LogError(f"Cannot {act} the log at {self.name}: {cause}.") from error


def _is_writable(file: Path) -> bool:
    return os.access(file, os.W_OK) and os.access(file.parent, os.W_OK)


def _is_empty(connection: sqlite3.Connection) -> bool:
    return not connection.execute("SELECT 1 FROM sqlite_master LIMIT 1").fetchall()
