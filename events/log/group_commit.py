"""A store as an event loop uses it: nothing blocks, and one writer commits many games at once."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

from events.log.records import Append
from events.log.store import Store

T = TypeVar("T")

# A server that is called unhealthy may get no more traffic, and so no commit by which to recover.
_UNHEALTHY_SECONDS: Final = 30
_TRICKLE: Final = 8
# A rush goes on while the waiting appends grow by this factor.
_RUSH: Final = 1.25
# The passes of the event loop in which a message that is on a socket becomes an append.
_PASSES_TO_ARRIVE: Final = 5


class Log:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._writer = ThreadPoolExecutor(1, "log-writer")
        self._reader = ThreadPoolExecutor(1, "log-reader")
        self._waiting: list[tuple[Append, asyncio.Future[Exception | None]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._failed_at: float | None = None

    @property
    def healthy(self) -> bool:
        """False for a while after a commit fails, unless another succeeds."""
        return self._failed_at is None or time.monotonic() > self._failed_at + _UNHEALTHY_SECONDS

    async def append(self, append: Append) -> None:
        """Returns once the append is durable. After an exception it may or may not be in the log."""
        outcome: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, outcome))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_groups())
        if error := await outcome:
            raise error

    async def read(self, query: Callable[[Store], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._reader, query, self._store)

    async def close(self) -> None:
        """Finishes the appends that were begun. The store is left open."""
        if self._committing is not None:
            await self._committing
        self._writer.shutdown()
        self._reader.shutdown()

    async def _commit_groups(self) -> None:
        # Whatever arrives while the disk is busy with one group makes up the next.
        loop = asyncio.get_running_loop()
        while self._waiting:
            await self._gather()
            group, self._waiting = self._waiting, []
            errors: list[Exception | None]
            try:
                errors = [*await loop.run_in_executor(self._writer, self._store.append, [each for each, _ in group])]
                self._failed_at = None
            except Exception as error:
                errors = [error] * len(group)
                self._failed_at = time.monotonic()
            for (_, outcome), result in zip(group, errors, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(result)
        self._committing = None

    async def _gather(self) -> None:
        """A commit costs little more for many games than for one, so it waits while a rush of appends goes on.

        A trickle does not hold it up, and no rush is endless, since a game has one append waiting at a time.
        """
        known = _TRICKLE
        while len(self._waiting) > known * _RUSH:
            known = len(self._waiting)
            for _ in range(_PASSES_TO_ARRIVE):
                await asyncio.sleep(0)
