"""A real PostgreSQL in a temporary folder: one for each test process, and a new database in it for each test."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

PASSWORD = "hunter2-correct-horse"
_NOBODY = 65534


def programs():
    """The folder of `initdb`, which Debian keeps off the PATH."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    return next((Path(each).resolve().parent for each in found if each), None)


class Postgres:
    def __init__(self, folder, primary=None):
        self._folder, self._names = folder, count()
        # PostgreSQL refuses to run as root.
        self._user = {"user": _NOBODY, "group": _NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
        if self._user:
            os.chown(folder, _NOBODY, _NOBODY)
        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        if primary:
            self._run("pg_basebackup", "-d", primary.url("postgres"), "-R", "-N", "--checkpoint=fast")
        else:
            self._run(
                "initdb", "-U", "rebound", "--pwfile=password", "-A", "password", "-E", "UTF8", "--no-locale", "-N"
            )
        # Held for good, so that nothing else is given the port while PostgreSQL restarts.
        self._reservation = socket.socket()
        self._reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reservation.bind(("127.0.0.1", 0))
        self.port = self._reservation.getsockname()[1]

    def start(self, *settings):
        """No test cuts the power, so what is written but not synced is safe."""
        settings = (f"port={self.port}", "listen_addresses=127.0.0.1", "unix_socket_directories=", *settings)
        options = " ".join(f"-c {each}" for each in ("fsync=off", "shared_buffers=32MB", *settings))
        self._run("pg_ctl", "start", "-l", "log", "-t", "120", "-o", options)

    def crash(self):
        """It stops with no checkpoint, and recovers from its WAL when it starts again."""
        self._run("pg_ctl", "stop", "-m", "immediate")

    def close(self):
        self.crash()
        self._reservation.close()

    def standby(self):
        return running_postgres("wal_retrieve_retry_interval=100ms", primary=self)

    def url(self, database):
        return f"postgresql://rebound:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    @contextmanager
    def database(self, options=""):
        name = f"test{next(self._names)}"
        sql(self.url("postgres"), f"CREATE DATABASE {name} {options}")
        try:
            yield self.url(name)
        finally:
            sql(self.url("postgres"), f"DROP DATABASE {name} WITH (FORCE)")

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", "data", *arguments]
        done = subprocess.run(command, cwd=self._folder, capture_output=True, text=True, **self._user)
        assert done.returncode == 0, done.stdout + done.stderr


def sql(url, statement, values=None):
    # It needs libpq, which Windows on ARM may lack.
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values)
        return cursor.fetchall() if cursor.description else []


@contextmanager
def running_postgres(*settings, primary=None):
    # Another user cannot enter the folders that pytest makes.
    with tempfile.TemporaryDirectory(prefix="rebound-postgres-") as folder:
        server = Postgres(Path(folder), primary)
        server.start(*settings)
        try:
            yield server
        finally:
            server.close()


@pytest.fixture(scope="session")
def postgres():
    if os.name != "posix" or programs() is None:
        pytest.skip("needs PostgreSQL's initdb and pg_ctl, as in Debian's postgresql package")
    with running_postgres() as server:
        yield server


@pytest.fixture
def database(postgres):
    """The URL of an empty database."""
    with postgres.database() as url:
        yield url
