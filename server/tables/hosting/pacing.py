"""Holding work back for a moment, so that a busy server answers sooner. It goes by real time, never a game's clock."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from typing import Final
from weakref import WeakValueDictionary

_BEAT_SECONDS: Final = 0.012
_MOMENT_SECONDS: Final = 0.025
_IDLE_SECONDS: Final = 0.010
_MOST_MOMENTS: Final = 10
_SLOT_SECONDS: Final = 0.05


class Beat:
    """Lets a trickle through in groups, which share a commit and a warm processor cache. A lone one goes at once."""

    def __init__(self, seconds: float = _BEAT_SECONDS) -> None:
        self._seconds = seconds
        self._next: asyncio.Event | None = None
        self._awaited = False

    async def wait(self) -> None:
        if self._next is None:
            self._begin()
        else:
            self._awaited = True
            await self._next.wait()

    def _begin(self) -> None:
        self._next, self._awaited = asyncio.Event(), False
        asyncio.get_running_loop().call_later(self._seconds, self._strike, self._next)

    def _strike(self, due: asyncio.Event) -> None:
        due.set()
        self._next = None
        if self._awaited:
            self._begin()


class Queues:
    """A lock for each key. A crowd that waits at one is a single claim on whatever all games share."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Slots:
    """Lets a few tasks run at once. One that takes long goes on without its slot, so long ones cannot hold them all."""

    def __init__(self, count: int) -> None:
        self._free = asyncio.Semaphore(count)

    @asynccontextmanager
    async def taken(self) -> AsyncIterator[None]:
        await self._free.acquire()
        held = True

        def give_back() -> None:
            nonlocal held
            if held:
                held = False
                self._free.release()

        overdue = asyncio.get_running_loop().call_later(_SLOT_SECONDS, give_back)
        try:
            yield
        finally:
            overdue.cancel()
            give_back()


def _idle_seconds() -> float:
    return time.monotonic() - time.process_time()


class SpareTime:
    """For work that nobody waits for, which would otherwise fill the core and make every player queue."""

    def __init__(self, idle_seconds: Callable[[], float] = _idle_seconds, moment: float = _MOMENT_SECONDS) -> None:
        self._idle_seconds, self._moment = idle_seconds, moment
        self._queue = asyncio.Lock()
        self._people_play = False

    def note_an_answer(self) -> None:
        self._people_play = True

    async def wait(self) -> None:
        """While people play, one piece goes each time that the process has been idle a while, or at last anyway."""
        async with self._queue:
            if not self._people_play:
                return
            self._people_play, before = False, self._idle_seconds()
            for _ in range(_MOST_MOMENTS):
                await asyncio.sleep(self._moment)
                if self._idle_seconds() - before >= _IDLE_SECONDS:
                    return
