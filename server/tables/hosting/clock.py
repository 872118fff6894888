"""The one source of time for a server, so that a test can be another. All times are in milliseconds."""

import asyncio
import time
from collections.abc import Callable
from typing import Final, Protocol

_PULSE: Final = 200
_LONGEST_GAP: Final = 1000


class Alarm(Protocol):
    def cancel(self) -> None: ...


class ServerClock:
    _last_beat: int | None = None
    _frozen = 0

    def now(self) -> int:
        """Since 1970."""
        return time.time_ns() // 1_000_000

    def steady(self) -> int:
        """For measuring: it does not jump when the system's clock is set, and leaves out any freeze of the server."""
        now = time.monotonic_ns() // 1_000_000
        if self._last_beat is not None:
            gap, self._last_beat = now - self._last_beat, now
            self._frozen += gap if gap > _LONGEST_GAP else 0
        return now - self._frozen

    async def keep_pulse(self) -> None:
        """While this runs, a long gap between readings means that the process stood still, as in a paused machine."""
        self._last_beat = time.monotonic_ns() // 1_000_000
        try:
            while True:
                await asyncio.sleep(_PULSE / 1000)
                self.steady()
        finally:
            self._last_beat = None

    def call_later(self, milliseconds: int, callback: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(milliseconds / 1000, callback)

    async def sleep(self, milliseconds: int) -> None:
        woken = asyncio.Event()
        alarm = self.call_later(milliseconds, woken.set)
        try:
            await woken.wait()
        finally:
            alarm.cancel()
