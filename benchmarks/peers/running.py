"""Each peer's own figures, from one run of its script."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Final, Literal

from benchmarks.harness.figures import NotMeasured
from benchmarks.harness.sizes import Sizes
from benchmarks.peers import installing

_HERE: Final = Path(__file__).parent


def boardgameio(sizes: Sizes, store: Literal["file", "memory"]) -> float:
    modules = _installed(sizes, installing.boardgameio)
    arguments = (store, sizes.games_at_once, sizes.seconds)
    return _figures("node", "boardgameio_peer.cjs", *arguments, NODE_PATH=str(modules))["moves_per_server_cpu_s"]


def relay(sizes: Sizes) -> float:
    arguments = ("--games", sizes.games_at_once, "--seconds", sizes.seconds)
    return _figures(sys.executable, "relay_peer.py", *arguments)["moves_per_server_cpu_s"]


def managym(sizes: Sizes) -> float:
    python = _installed(sizes, installing.managym)
    return _figures(python, "managym_peer.py", "--seconds", sizes.seconds)["turns_per_cpu_s"]


def eventsourcing(sizes: Sizes, games: int, moves: int) -> dict[str, float]:
    python = _installed(sizes, installing.eventsourcing)
    return _figures(python, "eventsourcing_peer.py", "--games", games, "--moves", moves)


def _installed(sizes: Sizes, install: Callable[[], Path]) -> Path:
    if not sizes.install_peers:
        raise NotMeasured("a tiny run installs no peer")
    return install()


def _figures(program: str | Path, script: str, *arguments: object, **variables: str) -> dict[str, float]:
    command = [str(each) for each in (program, _HERE / script, *arguments)]
    figures: dict[str, float] = json.loads(subprocess.check_output(command, env=os.environ | variables))
    return figures
