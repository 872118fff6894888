"""Batches a second that are sealed and made durable in SQLite. A game waits for each commit before its next."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Final

import uvloop

from benchmarks.harness.figures import Bound, Figure, interleaved, ratio
from benchmarks.harness.processes import new_log
from benchmarks.harness.recording import Recording, starter_games
from benchmarks.harness.sizes import Sizes
from benchmarks.harness.stocking import opening_of
from benchmarks.peers import running as peers
from events.batches import Chain
from events.log import Append, Store, new_game_id, open_store
from events.log.group_commit import Log

TARGET: Final = Bound("at least", 5)


def run(sizes: Sizes) -> Iterator[Figure]:
    games = list(islice(cycle(starter_games(sizes.recorded_games)), sizes.games_at_once))
    ours, theirs = interleaved(
        sizes.rounds,
        {
            "Rebound, durable batches a second": lambda: _measure(games, sizes.batches_a_game),
            "eventsourcing": lambda: peers.eventsourcing(sizes, len(games), moves=20)["appended_moves_per_s"],
        },
    )
    yield from (ours, theirs, ratio("Rebound to eventsourcing", ours, theirs, TARGET))


def _measure(games: Sequence[Recording], batches: int) -> float:
    with new_log() as file, open_store(file, "serve") as store:
        return len(games) * batches / uvloop.run(_seconds_to_append(store, games, batches))


async def _seconds_to_append(store: Store, games: Sequence[Recording], batches: int) -> float:
    log = Log(store)

    async def append(recording: Recording) -> None:
        game, opening = new_game_id(), opening_of(recording)
        chain = Chain(game, recording.secret)
        # A short game goes round again, so that all of them append until the end.
        for events in islice(cycle(recording.batches), batches):
            sealed = chain.seal(events, opening.time)
            await log.append(Append(game, (sealed,), opening if sealed.seq == 1 else None, time=opening.time))

    began = time.perf_counter()
    await asyncio.gather(*map(append, games))
    seconds = time.perf_counter() - began
    await log.close()
    return seconds
