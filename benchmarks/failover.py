"""The seconds from the loss of a node until each of its games has had an answer on the one node that is left."""

import asyncio
import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from signal import Signals
from statistics import median
from typing import Final

from benchmarks.harness.decks import STARTER_PAIRINGS
from benchmarks.harness.figures import Bound, Figure, NotMeasured
from benchmarks.harness.load import Crowd, drive
from benchmarks.harness.match import Match
from benchmarks.harness.postgres import postgres
from benchmarks.harness.processes import Process, rebound
from benchmarks.harness.sizes import Sizes
from benchmarks.harness.stocking import Stored, stock
from benchmarks.live_games import games_under_way

BOUND: Final = Bound("under", 10)
_RETRY_SECONDS: Final = 0.5


def run(sizes: Sizes) -> Iterator[Figure]:
    recordings = games_under_way(replace(sizes, live_games=sizes.games_of_a_lost_node))
    try:
        with postgres() as (url, _):
            for signal in sizes.signals:
                games = stock(url, recordings)
                with rebound(url) as owner, rebound(url) as survivor:
                    waits, cpu = drive(_fail_over(games, owner, survivor, signal))
                yield Figure(f"{signal.name}: seconds until the median of {len(games)} games is back", [median(waits)])
                yield Figure(f"{signal.name}: seconds until the last is back", [max(waits)], BOUND)
                yield Figure(f"{signal.name}: ms of the survivor's CPU a game", [1000 * cpu / len(games)])
    except NotMeasured as reason:
        yield Figure("failover", [], BOUND, str(reason))


async def _fail_over(
    games: Sequence[Stored], owner: Process, survivor: Process, signal: Signals
) -> tuple[list[float], float]:
    """The players are on the survivor, which relays them."""
    on_owner, on_survivor = Crowd([owner], STARTER_PAIRINGS), Crowd([survivor], STARTER_PAIRINGS)

    async def seat(stored: Stored) -> Match:
        first = await on_owner.resume(stored)
        relayed = await on_survivor.resume(stored)
        first.close()
        return relayed

    async def come_back(stored: Stored, match: Match) -> float:
        await match.until_sent_away()
        while True:
            try:
                match = await Match.resume([survivor.port] * 2, stored, seed=0)
                break
            except ConnectionError:
                await asyncio.sleep(_RETRY_SECONDS)
        await match.answer()
        match.close()
        return time.monotonic() - began

    matches = await asyncio.gather(*map(seat, games))
    began, before = time.monotonic(), survivor.cpu_seconds()
    os.kill(owner.pid, signal)
    return await asyncio.gather(*map(come_back, games, matches)), survivor.cpu_seconds() - before
