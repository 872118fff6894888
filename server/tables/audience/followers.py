"""Those who follow a game, and what they have been told."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, Protocol

from events.batches import SealedBatch
from events.state import GameState
from events.views import CASTER, EVENT_CASTER, PUBLIC, Audience, view_all
from events.vocabulary import Event
from server.protocol.replies import UNAVAILABLE, BatchSeen, ClockReading, Error, Reply, WireDecision, encode_reply
from server.tables.audience.frames import worded
from server.tables.storage.broadcast_delay import BroadcastDelay

DELAYED: Final = (PUBLIC, CASTER, EVENT_CASTER)


class Follower(Protocol):
    """Neither call waits or raises, so that delivery can never slow or fail a game."""

    def deliver(self, frame: bytes) -> None: ...

    def dismiss(self, why: Error) -> None:
        """Nothing more will be delivered."""


class Followers:
    """Knows only what is durable, while the state of the game may be a commit ahead."""

    def __init__(self, last: SealedBatch, state: GameState, delay: BroadcastDelay) -> None:
        self._followers: dict[Audience, set[Follower]] = {}
        self.judge_names: dict[Follower, str] = {}
        # How many watch through each follower: another node has one for all of its own.
        self.watchers: dict[Follower, int] = {}
        self.watching = 0
        self.delay = delay
        self._move_to(last, state)

    @property
    def audiences(self) -> list[Audience]:
        return list(self._followers)

    @property
    def empty(self) -> bool:
        return not self._followers

    def horizon(self, audience: Audience) -> SealedBatch:
        """The last batch that the audience may know of. Every route asks here, which is what enforces the delay."""
        return self.delay.shown if audience in DELAYED else self.last

    def decision_for(self, audience: Audience) -> WireDecision | None:
        return self._asked[1] if self._asked and self._asked[0] == audience.seat else None

    def has(self, follower: Follower, audience: Audience) -> bool:
        return follower in self._followers.get(audience, ())

    def add(self, follower: Follower, audience: Audience) -> None:
        """It is delivered every batch after the audience's horizon."""
        self._followers.setdefault(audience, set()).add(follower)

    def remove(self, follower: Follower, audience: Audience) -> None:
        group = self._followers.get(audience, set())
        group.discard(follower)
        if not group:
            self._followers.pop(audience, None)

    def announce(
        self, batch: SealedBatch, time: int, events: Sequence[Event], state: GameState, clock: ClockReading | None
    ) -> None:
        self._move_to(batch, state)
        audiences = self.audiences
        if self.delay.milliseconds:
            audiences = [each for each in audiences if each not in DELAYED]
        else:
            self.delay.shown = batch
        self._show(audiences, batch, time, events, clock)

    def release(self, now: int) -> None:
        """Shows spectators and casters the batches whose delay has passed."""
        for held in self.delay.release(now):
            if audiences := [each for each in DELAYED if each in self._followers]:
                batch = held.batch.open()
                self._show(audiences, held.batch, batch.time, batch.events, held.clock)

    def tell(self, reply_for: Callable[[Audience], Reply | None]) -> None:
        for audience in self._followers:
            if (reply := reply_for(audience)) is not None:
                self._deliver(audience, reply)

    def dismiss(self, audience: Audience, why: Error = UNAVAILABLE) -> None:
        for follower in self._followers.pop(audience, ()):
            follower.dismiss(why)

    def _show(
        self,
        audiences: Iterable[Audience],
        batch: SealedBatch,
        time: int,
        events: Sequence[Event],
        clock: ClockReading | None,
    ) -> None:
        for audience in audiences:
            seen, decision = view_all(events, audience), self.decision_for(audience)
            self._deliver(audience, BatchSeen(batch.seq, batch.hash.hex(), time, seen, decision, clock))

    def _deliver(self, audience: Audience, reply: Reply) -> None:
        frame = encode_reply(reply)
        for follower in self._followers[audience]:
            follower.deliver(frame)

    def _move_to(self, last: SealedBatch, state: GameState) -> None:
        self.last = last
        decision = state.decision
        self._asked = None if decision is None else (decision.seat, worded(state, decision))
