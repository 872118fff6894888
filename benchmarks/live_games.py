"""Many games at a human pace: the wait from answer to batch, and memory. Then the same beside hosted bots."""

import asyncio
from collections.abc import Iterator, Sequence
from statistics import median, quantiles
from typing import Final

from benchmarks.harness.decks import STARTER_PAIRINGS
from benchmarks.harness.figures import Bound, Figure
from benchmarks.harness.load import Crowd, drive, meanwhile
from benchmarks.harness.match import hear
from benchmarks.harness.processes import Process, new_log, rebound
from benchmarks.harness.recording import Recording, starter_games
from benchmarks.harness.sizes import Sizes
from benchmarks.harness.stocking import Stored, stock
from benchmarks.harness.wire import Wire

P99_MILLISECONDS: Final = Bound("under", 50)
KILOBYTES_A_GAME: Final = Bound("under", 300)


def run(sizes: Sizes) -> Iterator[Figure]:
    with new_log() as log:
        games = stock(log, games_under_way(sizes))
        with rebound(log) as server:
            yield from drive(play(sizes, games, [server], sizes.live_seconds, with_bots=True))


def games_under_way(sizes: Sizes) -> list[Recording]:
    """At every stage alike, as on a server that has long been up."""
    whole = starter_games(sizes.recorded_games)
    return [whole[number % len(whole)].part(number / sizes.live_games) for number in range(sizes.live_games)]


async def play(
    sizes: Sizes, games: Sequence[Stored], nodes: Sequence[Process], seconds: float, *, with_bots: bool = False
) -> list[Figure]:
    crowd, bots = Crowd(nodes, STARTER_PAIRINGS), BotTables(nodes[0].port)
    matches = await asyncio.gather(*map(crowd.resume, games))
    async with meanwhile(crowd.keep_playing(match, sizes.seconds_to_think) for match in matches):
        before = sum(node.cpu_seconds() for node in nodes)
        waits = await _waits(crowd, seconds)
        busy = (sum(node.cpu_seconds() for node in nodes) - before) / seconds
        kilobytes = sum(node.resident_bytes() for node in nodes) / len(games) / 1000
        figures = [
            Figure(f"{len(games):,} live games, answers a second", [len(waits) / seconds]),
            Figure("cores that they keep busy", [busy]),
            *_latency("from answer to batch", waits),
            Figure("KB a game, of all the server's resident memory", [kilobytes], KILOBYTES_A_GAME),
        ]
        if with_bots:
            async with meanwhile(bots.keep_watching() for _ in range(sizes.bot_tables)):
                figures += _latency(f"beside {sizes.bot_tables} tables of bots", await _waits(crowd, seconds / 3))
            figures.append(Figure("batches a second at those tables", [bots.batches / (seconds / 3)]))
    return figures


class BotTables:
    """Games between hosted bots, which never pause to think."""

    def __init__(self, port: int) -> None:
        self._port, self.batches = port, 0

    async def keep_watching(self) -> None:
        while True:
            inbox: asyncio.Queue[bytes | None] = asyncio.Queue()
            wire = await Wire.to(self._port, inbox.put_nowait)
            try:
                wire.send(type="create", auto_pass=True, bots=[{"kind": "greedy"}] * 2)
                wire.send(type="watch", game=hear(await self._next(inbox)).game)
                while b'"type":"game_ended"' not in await self._next(inbox):
                    self.batches += 1
            finally:
                wire.close()

    async def _next(self, inbox: asyncio.Queue[bytes | None]) -> bytes:
        if (frame := await inbox.get()) is None or frame.startswith(b'{"type":"error"'):
            raise ConnectionError(f"The server turned away a table of bots: {frame!r}")
        return frame


async def _waits(crowd: Crowd, seconds: float) -> list[float]:
    crowd.waits.clear()
    await asyncio.sleep(seconds)
    while len(crowd.waits) < 2:
        await asyncio.sleep(0.05)
    return list(crowd.waits)


def _latency(what: str, waits: Sequence[float]) -> list[Figure]:
    return [
        Figure(f"ms {what}, median", [1000 * median(waits)]),
        Figure(f"ms {what}, p99", [1000 * quantiles(waits, n=100, method="inclusive")[-1]], P99_MILLISECONDS),
        Figure(f"ms {what}, longest", [1000 * max(waits)]),
    ]
