"""Many matches at once, on one server or spread over several."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Coroutine, Iterable, Sequence
from contextlib import asynccontextmanager
from itertools import count
from random import Random
from typing import Any, Final, TypeVar

import uvloop

from benchmarks.harness.decks import Pairings
from benchmarks.harness.match import Match
from benchmarks.harness.processes import Process
from benchmarks.harness.stocking import Stored

T = TypeVar("T")

# It only turns a hang into a failure.
_PATIENCE_SECONDS: Final = 3600
_ARRIVALS_AT_ONCE: Final = 20


def drive(load: Coroutine[Any, Any, T]) -> T:
    """With no garbage collection, whose pauses in this process would pass for the server's."""
    gc.disable()
    try:
        return uvloop.run(asyncio.wait_for(load, _PATIENCE_SECONDS))
    finally:
        gc.enable()


@asynccontextmanager
async def meanwhile(endless: Iterable[Coroutine[Any, Any, None]]) -> AsyncIterator[None]:
    """If any of them fails, so does the block."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each) for each in endless]
        yield
        for task in tasks:
            task.cancel()


class Crowd:
    """Each socket goes to a node at random, as behind a balancer. `waits` has the seconds that each answer took."""

    def __init__(self, nodes: Sequence[Process], pairings: Pairings, *, keyed: bool = False) -> None:
        self.waits: list[float] = []
        self._nodes, self._pairings, self._keyed = nodes, pairings, keyed
        self._random, self._numbers = Random(1), count()
        self._door = asyncio.Semaphore(_ARRIVALS_AT_ONCE)

    async def create(self) -> Match:
        number = next(self._numbers)
        async with self._door:
            return await Match.create(
                self._ports(), self._pairings[number % len(self._pairings)], number, keyed=self._keyed
            )

    async def resume(self, stored: Stored) -> Match:
        async with self._door:
            return await Match.resume(self._ports(), stored, next(self._numbers))

    async def keep_playing(self, match: Match, seconds_to_think: float = 0) -> None:
        """It keeps to a timetable, so a slow server gets no less load. A game that ends gives way to a new one."""
        due = time.monotonic() + self._random.uniform(0, seconds_to_think)
        try:
            while True:
                if match.over:
                    match.close()
                    match = await self.create()
                if (early := due - time.monotonic()) > 0:
                    await asyncio.sleep(early)
                due += seconds_to_think
                waited = await match.answer()
                self.waits.append(waited)
        finally:
            match.close()

    def _ports(self) -> list[int]:
        return [self._random.choice(self._nodes).port for _ in range(2)]
