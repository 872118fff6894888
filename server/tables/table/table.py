"""One live game. It takes one input at a time: the rules, then the log, and only then the followers."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol

from msgspec.structs import replace

from events.batches import Signed
from events.log import Seat
from events.log.moderation import Party
from events.log.notes import CallClosed, Note
from events.views import Audience
from events.vocabulary import Event, GameResumed
from server.protocol.replies import TableStatus
from server.rules.projector.projector import Refused
from server.tables.audience.followers import Followers
from server.tables.audience.table_status import table_status
from server.tables.hosting.clock import Alarm
from server.tables.hosting.rate_limit import RateLimit
from server.tables.hosting.services import Services
from server.tables.hosting.workers import Workload
from server.tables.storage.game_log import GAME_BYTES, line_bytes, room_taken
from server.tables.storage.loading import Loaded
from server.tables.storage.match_score import read_match_score
from server.tables.table.decision_timer import DecisionTimer
from server.tables.table.hosted_bot import HostedBot

logger = logging.getLogger("rebound")


class Unavailable(Exception):
    """The game cannot be served just now. An input that met this may or may not be in the log."""


class Scheduler(Protocol):
    """Decides what a table does unasked. The table calls the last two while it is locked."""

    def wait(self, table: "Table") -> int | None:
        """The milliseconds until there is something to do, or None if only a client can move the table on."""

    async def do_next(self, table: "Table") -> None: ...

    async def enforce_limits(self, table: "Table") -> None: ...


class Table:
    """Whoever changes the game does so while it is `locked`. Once closed it stays so, and the game is loaded anew.

    None of its parts refers back to it, so it is freed as soon as it is let go.
    """

    def __init__(
        self, services: Services, loaded: Loaded, scheduler: Scheduler, on_failure: Callable[[str, BaseException], None]
    ) -> None:
        summary, state = loaded.match_score.summary, loaded.projector.state
        self.services, self.game, self.terms, self.keys = services, summary.game, summary.terms, loaded.keys
        self.projector, self.match_score, self.notes = loaded.projector, loaded.match_score, loaded.notes
        self.seats = {seat.number: seat for seat in loaded.seats}
        self.events, self.repeats = loaded.events, loaded.repeats
        self.waiting_since = self.last_moved = services.time.steady()
        self.followers = Followers(loaded.last, state, loaded.delay)
        # Who was last in each seat, and from where, for a report. It is never stored otherwise.
        self.visitors: dict[int, Party] = {}
        self.bots: dict[int, HostedBot] = {}
        self.timer = DecisionTimer(self.terms.clock)
        self.asides = RateLimit(services.limits.asides_a_minute, 60_000)
        self.cancels = RateLimit(services.limits.cancels_a_minute, 60_000)
        self.workload = Workload(services.workers, len(state.battlefield))
        self.closed = False
        self._game_log, self._scheduler, self._on_failure = loaded.game_log, scheduler, on_failure
        self._status_sent: dict[Audience, TableStatus] = {}
        self._mutex = asyncio.Lock()
        self._working: asyncio.Task[None] | None = None
        self._alarm: Alarm | None = None
        self.timer.follow(state, (), self.waiting_since, self.repeats.seat)
        self._seat_bots()
        self._wake()

    @property
    def idle(self) -> bool:
        """A running clock keeps a game in memory, or both players could stop it by closing their sockets.

        Bots that play for nobody do not, or one address could fill the server with them.
        """
        if not self.followers.empty:
            return False
        if self._only_bots_play:
            return True
        return not (self._working or self._mutex.locked() or self._scheduler.wait(self) is not None)

    @property
    def _only_bots_play(self) -> bool:
        state = self.projector.state
        return (
            state.started and not state.over and all(each.seat in self.bots for each in state.players if each.playing)
        )

    @property
    def full(self) -> bool:
        return self.events >= self.services.limits.events_a_game or self._game_log.file_bytes >= GAME_BYTES

    @property
    def attended(self) -> bool:
        return any(audience.role in ("seat", "judge") for audience in self.followers.audiences)

    def locked(self) -> "TableLock":
        return TableLock(self)

    def sideboarding_left(self) -> int | None:
        """Only a match with a clock hurries its players. The time starts again after a restart, a pause or a call."""
        state = self.projector.state
        if self.terms.clock is None or self.terms.number == 1 or state.started or state.over:
            return None
        if state.on_hold or self.notes.calls or self.match_score.calls:
            return None
        deadline = self.waiting_since + self.services.limits.sideboard_minutes * 60_000
        return max(0, deadline - self.services.time.steady())

    async def commit(
        self,
        events: Sequence[Event],
        seats: Sequence[Seat] = (),
        notes: Sequence[Note] = (),
        signed: Signed | None = None,
    ) -> None:
        """Makes a batch of the events, if there are any, with what their player `signed`."""
        if not (events or seats or notes):
            return
        state = self.projector.state
        proofs = (signed,) if signed else _sittings(seats) if seats else ()
        batches, time = await self._game_log.commit([events] if events else [], state.turn, None, seats, notes, proofs)
        for seat in seats:
            self.seats[seat.number] = seat
            if seat.status == "free":
                del self.seats[seat.number]
        for note in notes:
            self.notes.add(note)
        if GameResumed in map(type, events) or CallClosed in map(type, notes):
            self.waiting_since = self.services.time.steady()
        for batch in batches:
            self.events += len(events)
            now = self.last_moved = self.services.time.steady()
            self.repeats.follow(events, room_taken(line_bytes(batch), self.services.limits))
            self.timer.follow(state, events, now, self.repeats.seat)
            clock = self.timer.reading(now)
            self.followers.announce(batch, time, events, state, clock)
            if self.terms.delay:
                self.followers.delay.hold(batch, time, self.projector.started, clock)
            for bot in self.bots.values():
                bot.see(events)
        ended = bool(batches) and state.over
        if ended:
            logger.debug("A game ended.", extra={"game": self.game, "winners": state.winners})
            await self.reread_match_score()
        if seats or ended:
            self._seat_bots()
            if self.terms.listed:
                self.services.lobby_changed.set()
        if seats or notes or not state.started:
            self.post_status()
        self._wake()

    async def reread_match_score(self) -> None:
        calls = self.match_score.calls
        self.match_score = await self.services.log.read(lambda store: read_match_score(store, self.game))
        if calls != self.match_score.calls:
            self.waiting_since = self.services.time.steady()
            self._wake()
        self.post_status()

    def post_status(self) -> None:
        """Sends the `table` message to each audience for which something has changed."""
        self.followers.tell(self._news_for)

    def status_to_send(self, audience: Audience) -> TableStatus:
        followers = self.followers
        status = table_status(
            audience,
            self.seats.values(),
            self.notes,
            self.match_score,
            followers,
            sees_the_end=followers.horizon(audience).seq == followers.last.seq,
            starts_in=self.sideboarding_left(),
            start_shown_in=followers.delay.start_shown_in(self.services.time.now()),
        )
        # A countdown that has only run on is no news, but one that has stopped or started is.
        self._status_sent[audience] = replace(status, starts_in=None if status.starts_in is None else 0)
        return status

    async def settle(self) -> None:
        """Lets the input in hand finish, and takes no more."""
        async with self._mutex:
            self.shut()

    async def close(self) -> None:
        await self.settle()
        if self._working is not None:
            await self._working
        self.projector.release()

    def shut(self) -> None:
        """Sends every follower away, without waiting for the input in hand."""
        self.closed = True
        self._wake()
        for audience in self.followers.audiences:
            self.followers.dismiss(audience)

    def fail(self, error: BaseException) -> None:
        # The state may be ahead of the log, or behind it. Only the log can say which.
        if not self.closed:
            self.shut()
            self._on_failure(self.game, error)

    def time_afresh(self, seat: int) -> None:
        self.timer.restart(seat, self.services.time.steady())
        self._wake()

    def _news_for(self, audience: Audience) -> TableStatus | None:
        before = self._status_sent.get(audience)
        status = self.status_to_send(audience)
        return None if self._status_sent[audience] == before else status

    def _seat_bots(self) -> None:
        for seat in self.seats.values():
            if seat.bot is not None and seat.status == "taken" and seat.number not in self.bots:
                self.bots[seat.number] = HostedBot(seat.bot, seat.number, self.projector.state, self.keys.secret)

    def _wake(self) -> None:
        """Starts what the server has to do now, and sets the alarm for what it has to do next."""
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        if self.closed:
            return
        waits, delay = [], self.followers.delay
        if delay.next_due is not None:
            now, hid_the_start = self.services.time.now(), delay.hides_the_start
            self.followers.release(now)
            if delay.next_due is None or delay.hides_the_start != hid_the_start:
                self.post_status()
            if delay.next_due is not None:
                waits.append(delay.next_due - now)
        # While an input is in hand the state is ahead of the log, so the task itself is chosen under the lock.
        if wait := self._scheduler.wait(self):
            waits.append(wait)
        elif wait is not None and self._working is None:
            self._working = asyncio.create_task(self._work())
        self._alarm = self.services.time.call_later(min(waits), self._wake) if waits else None

    async def _work(self) -> None:
        try:
            with suppress(Unavailable):
                while self._scheduler.wait(self) == 0:
                    if self._only_bots_play:
                        await self.services.spare_time.wait()
                    async with self.services.task_slots.taken():
                        await self.services.give_way()
                        async with self.locked():
                            await self._scheduler.do_next(self)
        except Refused as error:
            # The rules turned down the server's own move, which is a bug like any other.
            self.fail(error)
        finally:
            self._working = None
            self._wake()


def _sittings(seats: Sequence[Seat]) -> tuple[Signed, ...]:
    return tuple(
        Signed(each.number, each.signature, key=each.key) for each in seats if each.key and each.status == "taken"
    )


class TableLock:
    """The right to change a table's game, which one input at a time holds. Any error but a refusal fails the table."""

    __slots__ = ("_table",)

    def __init__(self, table: Table) -> None:
        self._table = table

    async def __aenter__(self) -> None:
        """A limit that has passed takes effect first, so that no input outruns a timer."""
        table = self._table
        await table._mutex.acquire()
        if table.closed:
            table._mutex.release()
            raise Unavailable
        try:
            await table._scheduler.enforce_limits(table)
        except BaseException as error:
            await self.__aexit__(type(error), error, None)
            raise

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._table._mutex.release()
        if isinstance(error, asyncio.CancelledError):
            self._table.fail(error)
        elif isinstance(error, Exception) and not isinstance(error, Refused):
            self._table.fail(error)
            raise Unavailable from error
