"""Where bots search: in processes of their own, at low priority, so that no game waits for the interpreter."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Final

from server.processes import cores, process_pool

logger = logging.getLogger("rebound")

_PROCESSES: Final = max(1, min(4, cores() - 1))
# For each process. Beyond so many searches a bot answers at a glance, and sooner where no person is playing.
_MOST_WAITING: Final = 6
_MOST_UNAWAITED: Final = 2
_NICENESS: Final = 5
# A bot that has waited so long for a process, or thought so long, answers at a glance.
_PATIENCE_SECONDS: Final = 3


class Thinkers:
    """A process starts only when one is needed."""

    def __init__(self, patience: float = _PATIENCE_SECONDS) -> None:
        self._patience = patience
        self._pool: ProcessPoolExecutor | None = None
        self._first: Future[bytes] | None = None
        self._searches = 0

    def have_room(self, *, awaited: bool) -> bool:
        return self._searches < _PROCESSES * (_MOST_WAITING if awaited else _MOST_UNAWAITED)

    async def think(self, work: Callable[[bytes], bytes], question: bytes) -> bytes | None:
        """None if there is no answer in time, for whatever reason."""
        if self._first is not None and not self._first.done():
            return None  # The first process is still starting.
        pool = self._pool
        self._searches += 1
        try:
            if pool is None:
                pool = self._pool = process_pool(_PROCESSES, _NICENESS)
            async with asyncio.timeout(self._patience):
                # Submitting may start a process.
                search = await asyncio.to_thread(pool.submit, work, question)
                self._first = self._first or search
                return await asyncio.wrap_future(search)
        except TimeoutError:
            return None
        except Exception as error:
            logger.warning("A bot could not search.", exc_info=True)
            if isinstance(error, BrokenExecutor) and self._pool is pool:
                self._pool = self._first = None
            return None
        finally:
            self._searches -= 1


# All the servers of one process share them.
THINKERS: Final = Thinkers()
