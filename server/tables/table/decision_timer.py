"""Times the open decision. It lives only in memory, so time that the server is down is charged to nobody."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from events import vocabulary as ev
from events.state import GameState
from events.values import Clock
from events.vocabulary import Event
from server.protocol.replies import ClockReading

_WARNING: Final = 30_000


class Deadline(NamedTuple):
    wait: int
    kind: Literal["time", "idle", "warning"]


class DecisionTimer:
    """Like the followers, it is told of a batch once that is durable. So a slow disk is charged to nobody either."""

    def __init__(self, clock: Clock | None) -> None:
        self._clock = clock
        self._decision: int | None = None
        self._seat: int | None = None
        self._bank = self._free = self._used = self._idle_from = 0
        self._running_since: int | None = None
        self._warned = self._dithering = False

    def follow(self, state: GameState, events: Sequence[Event], now: int, repeating: int | None) -> None:
        """The seat that is `repeating` itself gets no free time."""
        if self._clock is None:
            return
        self._used, self._running_since = self._elapsed(now), None
        decision = state.decision
        if decision is None or state.players[decision.seat].bot is not None:
            self._decision = self._seat = None
            return
        if decision.id != self._decision:
            # Beginning a cast and taking it back must not be a way to free seconds without end.
            cancelled = any(isinstance(event, ev.DecisionAnswered) and event.cancelled for event in events)
            self._dithering = decision.seat == self._seat and (cancelled or self._dithering)
            self._decision, self._seat, self._used = decision.id, decision.seat, 0
            self._free = 0 if self._dithering or decision.seat == repeating else self._clock.free
        if not self._used or any(isinstance(event, ev.GameResumed | ev.JudgeCallClosed) for event in events):
            # Whoever has waited for a judge has not been idle.
            self._idle_from, self._warned = self._used, False
        self._warned |= any(isinstance(event, ev.IdleWarned) for event in events)
        self._bank = state.players[decision.seat].time_left or 0
        if not (state.on_hold or state.calls):
            self._running_since = now

    def restart(self, seat: int, now: int) -> None:
        """Forgets the time spent on the open decision, if it is this seat's."""
        if seat == self._seat:
            self._used = self._idle_from = 0
            self._running_since, self._warned = None if self._running_since is None else now, False

    def charge(self, now: int) -> ev.TimeSpent | None:
        """What comes off the bank if the open decision closes now."""
        owed = min(self._elapsed(now) - self._free, self._bank)
        return ev.TimeSpent(self._seat, owed) if self._seat is not None and owed > 0 else None

    def reading(self, now: int) -> ClockReading | None:
        """None if no clock is running."""
        if self._clock is None or self._seat is None or self._running_since is None:
            return None
        used = self._elapsed(now)
        bank = self._bank - max(0, used - self._free)
        idle = self._clock.idle - (used - self._idle_from)
        return ClockReading(self._seat, max(0, self._free - used), max(0, bank), max(0, idle))

    def deadline(self, now: int) -> Deadline | None:
        reading = self.reading(now)
        if self._clock is None or reading is None:
            return None
        out_of_time = Deadline(reading.free + reading.bank, "time")
        if self._warned or not reading.idle:
            idle = Deadline(reading.idle, "idle")
        else:
            idle = Deadline(max(0, reading.idle - min(_WARNING, self._clock.idle // 2)), "warning")
        return out_of_time if out_of_time.wait <= idle.wait else idle

    def _elapsed(self, now: int) -> int:
        return self._used + (0 if self._running_since is None else now - self._running_since)
