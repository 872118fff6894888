"""The server's CPU to resume a game, with ten times as many games in the log."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path

from benchmarks.harness.decks import STARTER_PAIRINGS
from benchmarks.harness.figures import Figure
from benchmarks.harness.load import Crowd, drive
from benchmarks.harness.processes import Process, new_log, rebound
from benchmarks.harness.recording import starter_games
from benchmarks.harness.scaling import SCALES, at_both_scales
from benchmarks.harness.sizes import Sizes
from benchmarks.harness.stocking import Stored, stock


def run(sizes: Sizes) -> Iterator[Figure]:
    whole = starter_games(sizes.recorded_games)
    halfway = [each.part(0.5) for each in islice(cycle(whole), sizes.resumed_games)]
    with ExitStack() as stack:
        logs, games = {scale: stack.enter_context(new_log()) for scale in SCALES}, {}
        for scale, log in logs.items():
            finished = islice(cycle(whole), scale * sizes.usual_stored_games - len(halfway))
            games[scale] = stock(log, [*halfway, *finished])[: len(halfway)]
        yield from at_both_scales(
            sizes.rounds,
            "ms to resume a game",
            lambda scale: f"{scale * sizes.usual_stored_games:,} stored",
            lambda scale: 1000 * seconds_to_resume(logs[scale], games[scale]) / len(halfway),
        )


def seconds_to_resume(log: Path, games: Sequence[Stored]) -> float:
    """On a server that has just started, until both seats of each are back and one of them is asked."""

    async def resume(server: Process) -> float:
        crowd, before = Crowd([server], STARTER_PAIRINGS), server.cpu_seconds()
        matches = await asyncio.gather(*map(crowd.resume, games))
        used = server.cpu_seconds() - before
        for match in matches:
            match.close()
        return used

    with rebound(log) as server:
        return drive(resume(server))
