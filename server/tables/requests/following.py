"""Coming to a table and going from it, in any role."""

from typing import Final, NamedTuple

from events.views import Audience
from server.protocol.replies import Error, Reply, Synced
from server.rules.projector.projector import Refused
from server.tables.audience.followers import DELAYED, Follower
from server.tables.audience.table_status import NOTHING_TO_SAY
from server.tables.table.table import Table, Unavailable

_REPLACED: Final = Error("replaced", "This seat is now played from another connection.")


class Subscription(NamedTuple):
    """A follower at a table. It is delivered all that comes after batch `seq`, and must be sent the rest."""

    table: Table
    follower: Follower
    audience: Audience
    seq: int
    greeting: list[Reply]

    @property
    def game(self) -> str:
        return self.table.game

    def synced(self) -> Synced:
        """If the game went on during the catch-up, the batches that were held back say what is open now."""
        table, audience = self.table, self.audience
        if table.followers.horizon(audience).seq > self.seq:
            return Synced(self.seq, audience.seat, None)
        if table.terms.delay and audience in DELAYED:
            return Synced(self.seq, None, None, table.followers.delay.clock(table.services.time.now()))
        clock = table.timer.reading(table.services.time.steady())
        return Synced(self.seq, audience.seat, table.followers.decision_for(audience), clock)

    def count_as(self, watchers: int) -> None:
        """The table tells the number a moment later, so that a crowd's arrival is one message and not thousands."""
        self.table.followers.watchers[self.follower] = watchers
        self.table.services.to_recount.add(self.game)

    def cancel(self) -> None:
        if self.table.followers.watchers.pop(self.follower, None):
            self.table.services.to_recount.add(self.game)
        self.table.followers.remove(self.follower, self.audience)
        if self.table.followers.judge_names.pop(self.follower, None) or self.audience.seat is not None:
            self.table.post_status()


def follow(
    table: Table, follower: Follower, audience: Audience, after: int = 0, judge: str | None = None
) -> Subscription:
    if table.closed:
        raise Unavailable
    followers, notes = table.followers, table.notes
    seq = followers.horizon(audience).seq
    require_reached(seq, after)
    if judge is not None:
        followers.judge_names[follower] = judge
    table.post_status()
    if audience.seat is not None:
        followers.dismiss(audience, _REPLACED)
    followers.add(follower, audience)
    greeting: list[Reply] = [line for line in notes.chat if notes.hears(audience, line)]
    if (status := table.status_to_send(audience)) != NOTHING_TO_SAY:
        greeting.append(status)
    if audience.seat is not None:
        table.post_status()
    return Subscription(table, follower, audience, seq, greeting)


def require_spectators(allowed: bool) -> None:
    if not allowed:
        raise Refused("no_spectators", "This table was made without spectators.")


def require_reached(seq: int, after: int) -> None:
    if after > seq:
        raise Refused("bad_seq", f"This game has {seq} batches, not {after}.")
