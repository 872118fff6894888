"""Connecting to PostgreSQL. Its URL may hold a password, so no message repeats it."""

import re
import socket
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Final

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from events.log import store
from events.log.store import LogError

# Without these, a database that vanishes would be waited for until the system gives up, which takes minutes.
_UNLESS_GIVEN: Final = {
    "application_name": "rebound",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_MALFORMED: Final = (
    "That PostgreSQL URL cannot be read. Write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE,"
    " and percent-encode any @ / % & or space within a part."
)

Values = Sequence[object] | Mapping[str, object]

# Whatever the database's own defaults are, a commit is durable and a lock is not waited on for ever.
_SESSION: Final = """
SET search_path = rebound;
SET default_transaction_isolation = 'read committed';
SET lock_timeout = '10s';
SET jit = off;
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""


def settings_of(url: str, *, to_write: bool = True) -> dict[str, str]:
    try:
        given = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    except (psycopg.Error, UnicodeError):
        raise LogError(_MALFORMED) from None
    # A stray @ or / turns the rest of a password into a host, port or database, which errors would then name.
    after_credentials = re.sub(r"^\w+://([^@/]*@)?", "", url)
    if "@" in after_credentials or not re.fullmatch(r"[\d,]*", given.get("port", "")):
        raise LogError(_MALFORMED)
    # So does an @ in a password that is given as a parameter.
    if "password=" in url.removesuffix(after_credentials):
        raise LogError(_MALFORMED)
    # Of several hosts, the first that answers may be a standby.
    role = {"target_session_attrs": "read-write"} if to_write else {}
    return _UNLESS_GIVEN | role | given | {"client_encoding": "UTF8"}


def name_of(settings: dict[str, str]) -> str:
    """The URL as it may be shown."""
    user, host, port, database = (settings.get(part, "") for part in ("user", "host", "port", "dbname"))
    return f"postgresql://{user and f'{user}@'}{host}{port and f':{port}'}/{database}"


class Connection:
    """One thread's connection, which is made again after it is lost.

    Each statement commits by itself, so a process that freezes between two holds no lock.
    """

    def __init__(self, settings: dict[str, str]) -> None:
        self.name, self._conninfo = name_of(settings), make_conninfo(**settings)
        self._open: psycopg.Connection[Any] | None = None
        self._in_transaction = False
        self.times_made = 0

    def execute(self, statement: str, values: Values | None = None) -> list[Any]:
        """Raises the driver's errors: call it inside `explained`."""
        cursor = self._connected().execute(statement, values, binary=values is not None)
        return cursor.fetchall() if cursor.rownumber is not None else []

    def repeatable(self, act: str, statement: str, values: Values = ()) -> list[Any]:
        """For what does no harm if done twice. A connection that died while idle is found out only by using it."""
        # PostgreSQL's text cannot hold a NUL, so nothing that is stored matches one.
        each = values.values() if isinstance(values, Mapping) else values
        if any(isinstance(value, str) and "\0" in value for value in each):
            return []
        with self.explained(act):
            used = self._connected()
            try:
                return self.execute(statement, values)
            except psycopg.OperationalError:
                if not used.closed:
                    raise
                return self.execute(statement, values)

    def notice_loss(self) -> None:
        """Before what cannot be done twice: if the database has closed an idle connection, the next use makes one."""
        if self._open is not None and not self._open.closed:
            with suppress(psycopg.OperationalError):
                # Neither waits. The first may read only the database's farewell.
                self._open.pgconn.consume_input()
                self._open.pgconn.consume_input()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._connected().transaction():
            self._in_transaction = True
            try:
                yield
            finally:
                self._in_transaction = False

    @contextmanager
    def impatient(self) -> Iterator[None]:
        """Hangs up on a commit that takes too long. No timeout of the database's ends the wait for a standby.

        A cancel would end it, but the commit would then pass for one that the standby has.
        """
        wire = socket.socket(fileno=socket.dup(self._connected().fileno()))
        too_long = threading.Event()

        def hang_up() -> None:
            too_long.set()
            with suppress(OSError):
                wire.shutdown(socket.SHUT_RDWR)

        timer = threading.Timer(store.COMMIT_SECONDS, hang_up)
        timer.start()
        try:
            yield
        except psycopg.OperationalError:
            if too_long.is_set():
                raise store.overdue(self.name) from None
            raise
        finally:
            timer.cancel()
            timer.join()
            wire.close()

    @contextmanager
    def explained(self, act: str) -> Iterator[None]:
        try:
            yield
        except (psycopg.Error, UnicodeError) as error:
            raise LogError(f"Cannot {act} the log at {self.name}: {reason_for(error)}.") from None

    def close(self) -> None:
        if self._open is not None:
            self._open.close()

    def _connected(self) -> psycopg.Connection[Any]:
        if self._open is None or (self._open.closed and not self._in_transaction):
            fresh = psycopg.connect(self._conninfo, autocommit=True)
            fresh.execute(_SESSION)
            self._open, self.times_made = fresh, self.times_made + 1
        return self._open


def reason_for(error: Exception) -> str:
    """Only the first line, since the details after it may quote a row, and so a hand or a secret."""
    return str(error).partition("\n")[0].rstrip(".")
