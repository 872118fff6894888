"""One live game. It takes one input at a time: the rules, then the log, and only then the followers."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from weakref import proxy

from events.log import Seat
from events.log.notes import CallClosed, Note
from events.vocabulary import Event, GameResumed
from server.rules.projector.projector import Refused
from server.tables.audience.followers import Gallery
from server.tables.audience.table_status import Bulletin
from server.tables.hosting.clock import Alarm
from server.tables.hosting.rate_limit import Rate
from server.tables.hosting.services import House
from server.tables.storage.loading import Loaded
from server.tables.storage.match_score import read_standing
from server.tables.table import scheduler
from server.tables.table.decision_timer import Stopwatch
from server.tables.table.hosted_bot import HostedBot
from server.tables.table.turn import Turn, Unavailable

__all__ = ["Table", "Unavailable"]

logger = logging.getLogger("rebound")


class Table:
    """Whoever changes the game does so inside a `turn`. Once closed it stays so, and the game is loaded anew."""

    def __init__(self, house: House, loaded: Loaded, on_failure: Callable[[str, BaseException], None]) -> None:
        summary, state = loaded.standing.summary, loaded.projector.state
        self.house, self.game, self.terms, self.keys = house, summary.game, summary.terms, loaded.keys
        self.projector, self.standing, self.notebook = loaded.projector, loaded.standing, loaded.notebook
        self.seats = {seat.number: seat for seat in loaded.seats}
        self.events = loaded.events
        self.waiting_since = self.last_moved = house.time.steady()
        # With no cycle, a table is freed as soon as it is let go.
        self.gallery, self.bulletin = Gallery(loaded.last, state, loaded.delay), Bulletin(proxy(self))
        self.bots: dict[int, HostedBot] = {}
        self.stopwatch = Stopwatch(self.terms.clock)
        self.asides = Rate(house.limits.asides_a_minute, 60_000)
        self.cancels = Rate(house.limits.cancels_a_minute, 60_000)
        self.closed = False
        self._ledger, self._on_failure = loaded.ledger, on_failure
        self.lock = asyncio.Lock()
        self._working: asyncio.Task[None] | None = None
        self._alarm: Alarm | None = None
        self.stopwatch.follow(state, (), self.waiting_since)
        self._seat_bots()
        self._wake()

    @property
    def idle(self) -> bool:
        """A running clock keeps a game in memory, or both players could stop it by closing their sockets.

        Bots that play for nobody do not, or one address could fill the server with them.
        """
        if self.gallery.followed:
            return False
        return self._only_bots_play or not (self._working or self.lock.locked() or scheduler.wait(self) is not None)

    @property
    def _only_bots_play(self) -> bool:
        state = self.projector.state
        return (
            state.started and not state.over and all(each.seat in self.bots for each in state.players if each.playing)
        )

    @property
    def attended(self) -> bool:
        return any(audience.role in ("seat", "judge") for audience in self.gallery.audiences)

    def turn(self) -> Turn:
        return Turn(self)

    async def commit(self, events: Sequence[Event], seats: Sequence[Seat] = (), notes: Sequence[Note] = ()) -> None:
        """Makes a batch of the events, if there are any."""
        if not (events or seats or notes):
            return
        state = self.projector.state
        batches, time = await self._ledger.commit([events] if events else [], state.turn, None, seats, notes)
        for seat in seats:
            self.seats[seat.number] = seat
            if seat.status == "free":
                del self.seats[seat.number]
        for note in notes:
            self.notebook.add(note)
        if GameResumed in map(type, events) or CallClosed in map(type, notes):
            self.waiting_since = self.house.time.steady()
        for batch in batches:
            self.events += len(events)
            now = self.last_moved = self.house.time.steady()
            self.stopwatch.follow(state, events, now)
            clock = self.stopwatch.reading(now)
            self.gallery.announce(batch, time, events, state, clock)
            if self.terms.delay:
                self.gallery.delay.hold(batch, time, self.projector.started, clock)
            for bot in self.bots.values():
                bot.see(events)
        ended = bool(batches) and state.over
        if ended:
            logger.debug("A game ended.", extra={"game": self.game, "winners": state.winners})
            await self.reread_standing()
        if seats or ended:
            self._seat_bots()
            if self.terms.listed:
                self.house.lobby_changed.set()
        if seats or notes or not state.started:
            self.bulletin.post()
        self._wake()

    async def reread_standing(self) -> None:
        self.standing = await self.house.log.read(lambda store: read_standing(store, self.game))
        self.bulletin.post()

    async def close(self) -> None:
        """Lets the input in hand finish, and takes no more."""
        async with self.lock:
            self.shut()
        if self._working is not None:
            await self._working
        self.projector.release()

    def shut(self) -> None:
        """Sends every follower away, without waiting for the input in hand."""
        self.closed = True
        self._wake()
        for audience in self.gallery.audiences:
            self.gallery.dismiss(audience)

    def fail(self, error: BaseException) -> None:
        # The state may be ahead of the log, or behind it. Only the log can say which.
        if not self.closed:
            self.shut()
            self._on_failure(self.game, error)

    def time_afresh(self, seat: int) -> None:
        self.stopwatch.restart(seat, self.house.time.steady())
        self._wake()

    def _seat_bots(self) -> None:
        for seat in self.seats.values():
            if seat.bot is not None and seat.status == "taken" and seat.number not in self.bots:
                self.bots[seat.number] = HostedBot(seat.bot, seat.number, self.projector.state)

    def _wake(self) -> None:
        """Starts what the server has to do now, and sets the alarm for what it has to do next."""
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        if self.closed:
            return
        waits, delay = [], self.gallery.delay
        if delay.next_due is not None:
            now = self.house.time.now()
            self.gallery.release(now)
            if delay.next_due is None:
                self.bulletin.post()
            else:
                waits.append(delay.next_due - now)
        # While an input is in hand the state is ahead of the log, so the chore itself is chosen inside a turn.
        if wait := scheduler.wait(self):
            waits.append(wait)
        elif wait is not None and self._working is None:
            self._working = asyncio.create_task(self._work())
        self._alarm = self.house.time.call_later(min(waits), self._wake) if waits else None

    async def _work(self) -> None:
        try:
            with suppress(Unavailable):
                while scheduler.wait(self) == 0:
                    if self._only_bots_play:
                        await self.house.spare_time.wait()
                    async with self.house.chores_at_once:
                        await self.house.give_way()
                        async with self.turn():
                            await scheduler.do_next(self)
        except Refused as error:
            # The rules turned down the server's own move, which is a bug like any other.
            self.fail(error)
        finally:
            self._working = None
            self._wake()
