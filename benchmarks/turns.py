"""Turns a CPU-second, in random games of `ogres.txt` that produce their events."""

import json
import subprocess
import sys
from collections.abc import Iterator
from typing import Final

from benchmarks.harness.decks import OGRES_FILE
from benchmarks.harness.figures import Bound, Figure, interleaved, ratio
from benchmarks.harness.sizes import Sizes
from benchmarks.peers import running as peers

TARGET: Final = Bound("at least", 1 / 8)


def run(sizes: Sizes) -> Iterator[Figure]:
    ours, theirs = interleaved(
        sizes.rounds,
        {"Rebound, turns a CPU-second": lambda: _simulate(sizes), "managym": lambda: peers.managym(sizes)},
    )
    yield from (ours, theirs, ratio("Rebound to managym", ours, theirs, TARGET))


def _simulate(sizes: Sizes) -> float:
    arguments = [str(OGRES_FILE), str(OGRES_FILE), "--games", str(sizes.games_at_once), "--seed", "1", "--json"]
    totals = json.loads(subprocess.check_output([sys.executable, "-m", "server", "simulate", *arguments]))
    return float(totals["turns"] / totals["cpu_seconds"])
