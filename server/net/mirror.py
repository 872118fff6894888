"""The public view of a game that another node owns. This node follows it once, for all its spectators."""

import asyncio
from collections.abc import Callable
from typing import Final, NamedTuple

import msgspec
from msgspec.structs import replace

from events.log.leases import Node
from events.views import PUBLIC, Audience
from server.net.relay import MIRROR, WATCHING, Relay, dial
from server.protocol.replies import UNAVAILABLE, ClockReading, Reply, Synced, TableStatus
from server.tables.audience.followers import Follower
from server.tables.audience.table_status import NOTHING_TO_SAY
from server.tables.hosting.cluster import Cluster
from server.tables.hosting.services import Services
from server.tables.requests.following import require_reached
from server.tables.table.table import Unavailable


class _Glance(msgspec.Struct):
    """As much of a frame as a mirror needs."""

    type: str
    seq: int = 0
    clock: ClockReading | None = None


_GLANCE: Final = msgspec.json.Decoder(_Glance)
_STATUS: Final = msgspec.json.Decoder(TableStatus)


class MirrorSubscription(NamedTuple):
    """A spectator's `Subscription` at a mirror."""

    mirror: "Mirror"
    follower: Follower
    game: str
    seq: int
    greeting: list[Reply]
    audience: Audience = PUBLIC

    def synced(self) -> Synced:
        return Synced(self.seq, None, None, self.mirror.clock() if self.mirror.seq == self.seq else None)

    def cancel(self) -> None:
        self.mirror.remove(self.follower)


class Mirror:
    """It passes on what the owner sends any spectator, so the owner alone enforces the delay."""

    def __init__(
        self, services: Services, cluster: Cluster, game: str, owner: Node, on_end: Callable[[], object]
    ) -> None:
        self._services, self._game, self._on_end = services, game, on_end
        self.seq = self._arriving = self._clock_read = self._status_read = self._counted = 0
        self._clock: ClockReading | None = None
        self._status = NOTHING_TO_SAY
        self._followers: set[Follower] = set()
        self._ended = False
        self._relay: Relay | None = None
        self._opening = asyncio.create_task(self._open(cluster, owner))

    async def admit(self, follower: Follower, after: int) -> MirrorSubscription:
        self._arriving += 1
        try:
            await self.settle()
            require_reached(self.seq, after)
            self._followers.add(follower)
            return MirrorSubscription(self, follower, self._game, self.seq, self._greeting())
        finally:
            self._arriving -= 1
            self._end_if_deserted()

    async def settle(self) -> None:
        """Returns once all that the owner has shown its spectators has been passed on here."""
        relay = await self._opening
        if not await relay.following() or self._ended:
            raise Unavailable

    def remove(self, follower: Follower) -> None:
        self._followers.discard(follower)
        self._end_if_deserted()

    async def tell_count(self) -> None:
        if self._relay is not None and self._counted != len(self._followers):
            self._counted = len(self._followers)
            await self._relay.send(WATCHING + b"%d" % self._counted)

    def clock(self) -> ClockReading | None:
        return None if self._clock is None else self._clock.after(self._services.time.steady() - self._clock_read)

    def _greeting(self) -> list[Reply]:
        status, passed = self._status, self._services.time.steady() - self._status_read
        if status.starts_in is not None:
            status = replace(status, starts_in=max(0, status.starts_in - passed))
        return [] if status == NOTHING_TO_SAY else [status]

    async def _open(self, cluster: Cluster, owner: Node) -> Relay:
        self._relay = Relay(cluster, owner, await dial(cluster, owner, "mirror"), self._hear, lambda _: self._end())
        await self._relay.send(MIRROR + self._game.encode())
        return self._relay

    async def _hear(self, frame: bytes) -> None:
        glance, now = _GLANCE.decode(frame), self._services.time.steady()
        if glance.type in ("batch", "synced"):
            self.seq, self._clock, self._clock_read = glance.seq, glance.clock, now
        elif glance.type == "table":
            self._status, self._status_read = _STATUS.decode(frame), now
        if glance.type not in ("synced", "error"):
            for follower in self._followers:
                follower.deliver(frame)

    def _end_if_deserted(self) -> None:
        if not (self._followers or self._arriving):
            self._end()

    def _end(self) -> None:
        if self._ended:
            return
        self._ended = True
        self._on_end()
        if self._relay is not None:
            self._relay.abort()
        for follower in self._followers:
            follower.dismiss(UNAVAILABLE)


class Mirrors:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._open: dict[tuple[str, str], Mirror] = {}

    def has(self, game: str, owner: Node) -> bool:
        return (game, owner.id) in self._open

    async def tell_counts(self) -> None:
        for mirror in list(self._open.values()):
            await mirror.tell_count()

    def of(self, cluster: Cluster, game: str, owner: Node) -> Mirror:
        if (key := (game, owner.id)) not in self._open:
            self._open[key] = Mirror(self._services, cluster, game, owner, lambda: self._open.pop(key))
        return self._open[key]
