"""When the server collects garbage. A full collection stops every game, for longer the more of them there are."""

import asyncio
import gc
import sys
from collections.abc import Callable
from typing import Final

_LOOK_EVERY_SECONDS: Final = 2
_MORE_LOAD: Final = 1.1
_TOO_MUCH_GROWTH: Final = 1.5


class GarbageCollector:
    """Python would collect all the time, and find next to nothing: answers and finished games leave no cycles behind.

    This collects only when memory has grown by half, and no new peak in the load explains it.
    """

    def __init__(self, load: Callable[[], int], memory: Callable[[], int] = sys.getallocatedblocks) -> None:
        self._load, self._memory = load, memory
        self._take_stock()

    def look(self) -> None:
        if self._load() > self._known_load * _MORE_LOAD:
            self._take_stock()
        elif self._memory() > self._known_memory * _TOO_MUCH_GROWTH:
            gc.collect()
            self._take_stock()

    async def take_over(self) -> None:
        """It changes the whole process, for good."""
        if not self._known_memory:
            # Under another allocator than Python's own, there is no count to go by.
            return
        gc.collect()
        # The modules and the cards never become garbage.
        gc.freeze()
        gc.disable()
        while True:
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
            self.look()

    def _take_stock(self) -> None:
        self._known_load, self._known_memory = self._load(), self._memory()
