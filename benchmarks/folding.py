"""Events a second that are read from SQLite, decoded and folded."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

from benchmarks.harness.figures import Bound, Figure, interleaved, ratio
from benchmarks.harness.processes import new_log
from benchmarks.harness.recording import starter_games
from benchmarks.harness.sizes import Sizes
from benchmarks.harness.stocking import Stored, stock
from benchmarks.peers import running as peers
from events import GameState, fold
from events.log import all_batches, open_store

TARGET: Final = Bound("at least", 12)


def run(sizes: Sizes) -> Iterator[Figure]:
    with new_log() as log:
        games = stock(log, starter_games(sizes.recorded_games) * 3)
        ours, theirs = interleaved(
            sizes.rounds,
            {
                "Rebound, events a second": lambda: _fold_all(log, games),
                "eventsourcing": lambda: peers.eventsourcing(sizes, games=20, moves=100)["rebuilt_events_per_s"],
            },
        )
    yield from (ours, theirs, ratio("Rebound to eventsourcing", ours, theirs, TARGET))


def _fold_all(log: Path, games: Sequence[Stored]) -> float:
    with open_store(log, "read") as store:
        began, folded = time.perf_counter(), 0
        for each in games:
            state = GameState()
            for sealed in all_batches(store, each.game):
                events = sealed.open().events
                fold(events, state)
                folded += len(events)
            assert state.over
        return folded / (time.perf_counter() - began)
