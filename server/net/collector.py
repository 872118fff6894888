"""When the server collects garbage. A full collection stops every game, for longer the more of them there are."""

import asyncio
import gc
import sys
from collections.abc import Callable
from typing import Final

_YOUNG_EVERY_SECONDS: Final = 0.1
_YOUNG_FOR_EACH_LOOK: Final = 50
_YOUNG_OBJECTS: Final = 10_000
_NEVER: Final = 2**31 - 1
_MORE_LOAD: Final = 1.1
_TOO_MUCH_GROWTH: Final = 1.5


class Collector:
    """Python would make a full collection every few seconds, since at a human pace whatever an answer makes grows old.

    This makes one only when memory has grown by half, and no new peak in the load explains it.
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
        gc.set_threshold(_YOUNG_OBJECTS, 0, _NEVER)
        while True:
            # Python counts the objects made less those freed, so steady play would pile up young ones unnoticed.
            for _ in range(_YOUNG_FOR_EACH_LOOK):
                await asyncio.sleep(_YOUNG_EVERY_SECONDS)
                gc.collect(1)
            self.look()

    def _take_stock(self) -> None:
        self._known_load, self._known_memory = self._load(), self._memory()
