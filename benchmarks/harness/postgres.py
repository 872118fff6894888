"""A PostgreSQL of its own in a temporary folder, with the default settings, so every commit is synced."""

import os
import secrets
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from benchmarks.harness.figures import NotMeasured
from benchmarks.harness.processes import Process

_NOBODY: Final = 65534


@contextmanager
def postgres() -> Iterator[tuple[str, Process]]:
    """Gives the URL of an empty database, and its server."""
    programs, password, port = _programs(), secrets.token_hex(), _free_port()
    # PostgreSQL refuses to run as root.
    user: dict[str, Any] = {"user": _NOBODY, "group": _NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
    with TemporaryDirectory(prefix="rebound-bench-") as folder:

        def run(program: str, *arguments: str) -> None:
            command = [str(programs / program), "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL, **user)

        if user:
            os.chown(folder, _NOBODY, _NOBODY)
        Path(folder, "password").write_text(password)
        Path(folder, "password").chmod(0o644)
        run("initdb", "-U", "rebound", "--pwfile=password", "-A", "password", "-E", "UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "start", "-l", "log", "-o", f"-p {port} -h 127.0.0.1 -c unix_socket_directories=")
        try:
            pid = int(Path(folder, "data", "postmaster.pid").read_text().split()[0])
            yield f"postgresql://rebound:{password}@127.0.0.1:{port}/postgres", Process(pid, port)
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


def _programs() -> Path:
    """Debian keeps them off the PATH."""
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if initdb is None or find_spec("psycopg") is None:
        raise NotMeasured("it needs PostgreSQL's initdb, and the postgres extra")
    return Path(initdb).resolve().parent


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
