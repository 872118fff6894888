"""A table's broadcast delay."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from events.batches import SealedBatch
from server.protocol.replies import ClockReading
from server.rules.projector.anchors import ANCHORS


class Held(NamedTuple):
    batch: SealedBatch
    due: int
    clock: ClockReading | None


class BroadcastDelay:
    """`shown` is the last batch that is old enough for spectators and casters."""

    def __init__(self, milliseconds: int, first: SealedBatch) -> None:
        self.milliseconds, self.shown = milliseconds, first
        self._held: deque[Held] = deque()
        self._released = Held(first, 0, None)

    @property
    def next_due(self) -> int | None:
        return self._held[0].due if self._held else None

    @property
    def hides_the_start(self) -> bool:
        return bool(self.milliseconds and self.next_due and not self._released.due)

    def start_shown_in(self, now: int) -> int | None:
        return max(0, self._held[0].due - now) if self.hides_the_start else None

    def clock(self, now: int) -> ClockReading | None:
        """As it stands for a spectator who has been there all along."""
        _, due, clock = self._released
        return None if clock is None else clock.after(max(0, now - due))

    def hold(self, batch: SealedBatch, time: int, started: bool, clock: ClockReading | None = None) -> None:
        """There is nothing to hide before the game starts, so spectators see the seats fill."""
        self._held.append(Held(batch, time + self.milliseconds if started else 0, clock))

    def skip_to(self, now: int) -> None:
        for _ in self.release(now):
            pass

    def release(self, now: int) -> Iterator[Held]:
        while self._held and (not self.milliseconds or self._held[0].due <= now):
            held = self._released = self._held.popleft()
            self.shown = held.batch
            yield held


def shown_after(milliseconds: int, batches: Sequence[SealedBatch], now: int) -> int:
    """The last seq that spectators may know of, for a reader of the log that has no table."""
    delay, started = BroadcastDelay(milliseconds, batches[0]), False
    for sealed in batches:
        batch = sealed.open()
        started = started or any(isinstance(event, ANCHORS) for event in batch.events)
        delay.hold(sealed, batch.time, started)
    delay.skip_to(now)
    return delay.shown.seq
