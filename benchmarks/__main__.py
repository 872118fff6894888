"""`python -m benchmarks [NAME...]`. The exit status is 1 unless every target and bound was measured and holds."""

import argparse
import os
import platform
import signal
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Final

from benchmarks import (
    answers,
    appends,
    cluster,
    commander,
    failover,
    folding,
    live_games,
    long_games,
    neighbours,
    pairing,
    permanents,
    shortcuts,
    simulation,
    spectators,
    stored_games,
    turns,
)
from benchmarks.harness.figures import Figure
from benchmarks.harness.processes import allow_many_sockets, stolen_seconds
from benchmarks.harness.sizes import FULL, TINY, Sizes

BENCHMARKS: Final[dict[str, Callable[[Sizes], Iterator[Figure]]]] = {
    "answers": answers.run,
    "turns": turns.run,
    "simulation": simulation.run,
    "folding": folding.run,
    "appends": appends.run,
    "spectators": spectators.run,
    "live_games": live_games.run,
    "long_games": long_games.run,
    "permanents": permanents.run,
    "commander": commander.run,
    "shortcuts": shortcuts.run,
    "pairing": pairing.run,
    "stored_games": stored_games.run,
    "neighbours": neighbours.run,
    "cluster": cluster.run,
    "failover": failover.run,
}


def main() -> int:
    names, sizes = _arguments()
    # /tmp is often kept in memory, where a sync costs nothing.
    os.environ.setdefault("TMPDIR", "/var/tmp")
    allow_many_sockets()
    # As Ctrl-C does, it then stops the servers on its way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}")
    began, verdicts = time.monotonic(), []
    for name in names:
        print(f"\n{name}", flush=True)
        started, stolen = time.monotonic(), stolen_seconds()
        for figure in BENCHMARKS[name](sizes):
            print(f"  {figure}", flush=True)
            if figure.bound is not None:
                verdicts.append(figure.holds)
        taken = (stolen_seconds() - stolen) / (time.monotonic() - started)
        print(f"  {Figure('cores that the host took from this machine meanwhile', [taken])}")
    print(f"\n{sum(verdicts)} of {len(verdicts)} targets and bounds hold, in {time.monotonic() - began:.0f} seconds.")
    return 0 if all(verdicts) else 1


def _arguments() -> tuple[list[str], Sizes]:
    parser = argparse.ArgumentParser("python -m benchmarks", description="Measures Rebound, on Linux.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)}; by default, all")
    parser.add_argument("--rounds", type=int, help=f"how many runs each median is of ({FULL.rounds})")
    parser.add_argument("--live-seconds", type=float, help=f"how long live games are timed ({FULL.live_seconds})")
    parser.add_argument("--tiny", action="store_true", help="only to see that it runs: no load, and no installing")
    given = parser.parse_args()
    if unknown := [name for name in given.names if name not in BENCHMARKS]:
        parser.error(f"no benchmark is named {unknown[0]}. They are: {', '.join(BENCHMARKS)}.")
    if any(amount is not None and amount <= 0 for amount in (given.rounds, given.live_seconds)):
        parser.error("--rounds and --live-seconds must be above 0.")
    sizes = TINY if given.tiny else FULL
    rounds, live_seconds = given.rounds or sizes.rounds, given.live_seconds or sizes.live_seconds
    return given.names or list(BENCHMARKS), replace(sizes, rounds=rounds, live_seconds=live_seconds)


if __name__ == "__main__":
    sys.exit(main())
