import sqlite3
from pathlib import Path

from events.log.store import LogError


class FileLock:
    """A lock between processes that ends with its holder, even after `kill -9`.

    It is a transaction on an empty SQLite file, which works alike on every system that the log does.
    """

    def __init__(self, path: Path, patience_seconds: float, when_taken: str) -> None:
        self._file = sqlite3.connect(path, timeout=patience_seconds, isolation_level=None, check_same_thread=False)
        self._when_taken = when_taken

    def __enter__(self) -> None:
        try:
            # With no journal, locking writes nothing, and so works on a full disk.
            self._file.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise LogError(self._when_taken) from error
            raise

    def __exit__(self, *_: object) -> None:
        self._file.rollback()

    def close(self) -> None:
        self._file.close()
