"""A store as an event loop uses it: nothing blocks, and one writer commits many games at once."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from operator import methodcaller
from typing import Final, TypeVar

from events.log import store as stores
from events.log.records import Append
from events.log.store import LogError, SharedStore, Store

T = TypeVar("T")

# A server that is called unhealthy may get no more traffic, and so no commit by which to recover.
_UNHEALTHY_SECONDS: Final = 30
_PULSE_SECONDS: Final = 2
_TRICKLE: Final = 8
# A rush goes on while the waiting appends grow by this factor.
_RUSH: Final = 1.25
# The passes of the event loop in which a message that is on a socket becomes an append.
_PASSES_TO_ARRIVE: Final = 5

logger = logging.getLogger("rebound")


class Log:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._writer = ThreadPoolExecutor(1, "log-writer")
        self._reader = ThreadPoolExecutor(1, "log-reader")
        self._waiting: list[tuple[Append, asyncio.Future[Exception | None]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._failed_at: float | None = None
        self._written_at = time.monotonic()
        self._overdue: set[object] = set()

    @property
    def healthy(self) -> bool:
        """False while a commit is overdue, and for a while after one fails, unless another succeeds."""
        recovered = self._failed_at is None or time.monotonic() > self._failed_at + _UNHEALTHY_SECONDS
        return recovered and not self._overdue

    async def append(self, append: Append) -> None:
        """Returns once the append is durable. After an exception it may or may not be in the log."""
        outcome: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, outcome))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_groups())
        if error := await outcome:
            raise error

    async def write(self, change: Callable[[Store], T]) -> T:
        """Past `COMMIT_SECONDS` it fails, as does every other until the store is done with it."""
        if self._overdue:
            raise stores.overdue(self._store.name)
        writing = asyncio.get_running_loop().run_in_executor(self._writer, change, self._store)
        writing.add_done_callback(self._note_outcome)
        await asyncio.wait([writing], timeout=stores.COMMIT_SECONDS)
        if not writing.done():
            self._overdue.add(writing)
            raise stores.overdue(self._store.name)
        return writing.result()

    async def keep_checking(self) -> None:
        """A shared log can stop committing by itself, and a node with no players must find that out too."""
        store, trouble = self._store, None
        while isinstance(store, SharedStore):
            await asyncio.sleep(_PULSE_SECONDS)
            if self._committing is None and time.monotonic() - self._written_at >= _PULSE_SECONDS:
                try:
                    await self.write(lambda _: store.pulse())
                    trouble = None
                except LogError as error:
                    if trouble != (trouble := str(error)):
                        logger.error("The log cannot be written.", extra={"error": trouble})

    async def read(self, query: Callable[[Store], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._reader, query, self._store)

    async def close(self) -> None:
        """Finishes the appends that were begun. The store is left open."""
        if self._committing is not None:
            await self._committing
        self._writer.shutdown()
        self._reader.shutdown()

    def _note_outcome(self, writing: asyncio.Future[T]) -> None:
        self._overdue.discard(writing)
        self._written_at = time.monotonic()
        self._failed_at = self._written_at if writing.exception() else None

    async def _commit_groups(self) -> None:
        # Whatever arrives while the disk is busy with one group makes up the next.
        while self._waiting:
            await self._gather()
            group, self._waiting = self._waiting, []
            errors: list[Exception | None]
            try:
                errors = [*await self.write(methodcaller("append", [each for each, _ in group]))]
            except Exception as error:
                errors = [error] * len(group)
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
