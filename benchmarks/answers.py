"""Answers a server CPU-second, from games that answer as fast as they can."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import Final

from benchmarks.harness.decks import OGRE_MIRROR, STARTER_PAIRINGS, Pairings
from benchmarks.harness.figures import Bound, Figure, interleaved, ratio
from benchmarks.harness.load import Crowd, drive, meanwhile
from benchmarks.harness.processes import Process, new_log, rebound
from benchmarks.harness.sizes import Sizes
from benchmarks.peers import running as peers

TARGET: Final = Bound("at least", 4)
WITH_KEYS: Final = Bound("at least", 0.9)


def run(sizes: Sizes) -> Iterator[Figure]:
    ogres, signed, on_disk, starters, *others = interleaved(
        sizes.rounds,
        {
            "Rebound with ogres.txt, answers a server CPU-second": lambda: _on_sqlite(sizes, OGRE_MIRROR),
            "Rebound with ogres.txt, and every answer signed": lambda: _on_sqlite(sizes, OGRE_MIRROR, keyed=True),
            "boardgame.io on disk": lambda: peers.boardgameio(sizes, "file"),
            "Rebound with the starter decks": lambda: _on_sqlite(sizes, STARTER_PAIRINGS),
            "boardgame.io in memory": lambda: peers.boardgameio(sizes, "memory"),
            "a bare websockets relay": lambda: peers.relay(sizes),
        },
    )
    yield from (ogres, signed, starters, on_disk, *others)
    yield ratio("players with keys to guests", signed, ogres, WITH_KEYS)
    yield ratio("ogres.txt to boardgame.io on disk", ogres, on_disk, TARGET)
    yield ratio("the starter decks to boardgame.io on disk", starters, on_disk, TARGET)


async def costs(
    sizes: Sizes, pairings: Pairings, nodes: Sequence[Process], *others: Process, keyed: bool = False
) -> list[float]:
    """The CPU-seconds that each process takes for an answer, over as many answers as whole games have."""
    crowd, processes = Crowd(nodes, pairings, keyed=keyed), (*nodes, *others)
    matches = await asyncio.gather(*(crowd.create() for _ in range(sizes.games_at_once)))
    before = [each.cpu_seconds() for each in processes]
    async with meanwhile(crowd.keep_playing(match) for match in matches):
        # A game's first answers are its cheapest, so a fixed time would flatter a slow server.
        while len(crowd.waits) < sizes.games_at_once * sizes.batches_a_game:
            await asyncio.sleep(0.05)
        answers, after = len(crowd.waits), [each.cpu_seconds() for each in processes]
    return [(now - then) / answers for now, then in zip(after, before, strict=True)]


def _on_sqlite(sizes: Sizes, pairings: Pairings, *, keyed: bool = False) -> float:
    with new_log() as log, rebound(log) as server:
        return 1 / sum(drive(costs(sizes, pairings, [server], keyed=keyed)))
