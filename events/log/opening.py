"""Opening a log of either kind."""

from importlib.util import find_spec
from pathlib import Path

from events.log.sqlite.store import SqliteStore
from events.log.store import LogError, Purpose, Store


def open_store(place: Path | str, purpose: Purpose) -> Store:
    """A path is a SQLite file, and a string is a postgresql:// URL."""
    if isinstance(place, Path):
        return SqliteStore(place, purpose)
    if find_spec("psycopg") is None:
        raise LogError('PostgreSQL needs the postgres extra. In a checkout of Rebound: pip install ".[postgres]"')
    try:
        from events.log.postgres.store import PostgresStore
    except ImportError as error:
        raise LogError(
            "PostgreSQL's client library, libpq, cannot be found. Install it, and put it on the PATH."
        ) from error

    return PostgresStore(place, purpose)
