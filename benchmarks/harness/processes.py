"""Servers as real processes, and what Linux says that they have used."""

import ctypes
import os
import re
import resource
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple

from events.signing import SigningKey
from server.settings import signing_key_path

# A log is served only with the key that signed its games.
SIGNING_KEY: Final = SigningKey.generate()
# All the load comes from one address.
_RAISED_LIMITS: Final = [
    f"--limit={name}=1000000" for name in ("sockets_an_address", "tables_a_minute", "lookups_a_minute")
]
_LIBC: Final = ctypes.CDLL(None)


class Process(NamedTuple):
    pid: int
    port: int

    def cpu_seconds(self) -> float:
        """User and system time of all its threads, and of the children that it has now."""
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()
        return sum(map(_cpu_seconds, (self.pid, *map(int, children))))

    def resident_bytes(self) -> int:
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")


@contextmanager
def listening(command: Sequence[str | Path], environment: dict[str, str] | None = None) -> Iterator[Process]:
    """The first line that the program prints must end in its port."""
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            if not (port := re.search(r"\d+$", process.stdout.readline())):
                raise RuntimeError(f"{' '.join(map(str, command))} did not start.")
            yield Process(process.pid, int(port[0]))
        finally:
            process.kill()


@contextmanager
def rebound(log: Path | str) -> Iterator[Process]:
    """With the default settings, whatever the caller's environment has."""
    serve = ["serve", "--port", "0", "--db", str(log), "--log-level", "warning", *_RAISED_LIMITS]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("REBOUND_")}
    with TemporaryDirectory(prefix="rebound-bench-") as home:
        SIGNING_KEY.save(Path(home, signing_key_path().name))
        with listening([sys.executable, "-m", "server", *serve], environment | {"REBOUND_HOME": home}) as process:
            yield process


@contextmanager
def new_log() -> Iterator[Path]:
    with TemporaryDirectory(prefix="rebound-bench-") as folder:
        yield Path(folder, "games.db")


def allow_many_sockets() -> None:
    """For this process, and the servers that it starts."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))


def stolen_seconds() -> float:
    """For which the host of this virtual machine has kept its cores waiting, all together."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def _cpu_seconds(pid: int) -> float:
    """From its own clock, since /proc counts only hundredths. A child may have ended since it was listed."""
    clock = ctypes.c_int()
    with suppress(OSError):
        if _LIBC.clock_getcpuclockid(pid, ctypes.byref(clock)) == 0:
            return time.clock_gettime(clock.value)
    return 0
