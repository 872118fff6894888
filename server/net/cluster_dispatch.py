"""Dispatch in a cluster. A client's node passes its messages to the owner of its game, which serves them."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Final

from websockets.exceptions import ConnectionClosed

from events.log import LogError
from events.log.leases import Node
from events.views import PUBLIC
from server.net import relay
from server.net.dispatch import Dispatcher
from server.net.mirror import Mirrors, MirrorSubscription
from server.net.session import Session
from server.protocol.requests.parsing import Request, parse_request
from server.protocol.requests.seats import Leave
from server.protocol.requests.tables import Watch
from server.rules.projector.projector import Refused
from server.tables.hosting.cluster import Cluster, Elsewhere
from server.tables.requests.following import follow, require_spectators
from server.tables.table.table import Unavailable

_REDIAL_SECONDS: Final = 3

logger = logging.getLogger("rebound")


class ClientDispatcher(Dispatcher):
    """For a client. Spectators share a mirror, and anyone else gets a relay for as long as they follow the game."""

    def __init__(self, session: Session, cluster: Cluster, mirrors: Mirrors) -> None:
        super().__init__(session)
        self._cluster, self._mirrors = cluster, mirrors
        self._relay: relay.Relay | None = None
        self._mirrored: MirrorSubscription | None = None

    async def hear(self, frame: str | bytes) -> None:
        if self._relay is None:
            await super().hear(frame)
            return
        # A client's binary frame is refused whatever it holds, and must not pass for a node's.
        await self._relay.send(frame if isinstance(frame, str) else b"")
        with suppress(Refused, Unavailable):
            if isinstance(parse_request(frame, self._services.limits), Leave) and not await self._relay.following():
                await self.end()

    async def end(self) -> None:
        if self._relay is not None:
            await self._relay.close()
            self._relay = None

    async def _carry_out(self, request: Request, frame: str | bytes) -> None:
        if self._mirrored is not None:
            # As on one node, a reply comes after the batches that were shown before its message arrived.
            await self._mirrored.mirror.settle()
        loop = asyncio.get_running_loop()
        give_up_at = loop.time() + self._cluster.seconds_to_tell
        while not self._outbox.dismissed:
            try:
                return await super()._carry_out(request, frame)
            except Elsewhere as elsewhere:
                owner = elsewhere.owner
            try:
                if isinstance(request, Watch) and request.token is None:
                    return await self._watch(request, owner)
                return await self._pass_to(owner, frame)
            except relay.Unreachable as error:
                if loop.time() > give_up_at:
                    details = {"address": owner.address, "error": str(error)}
                    logger.error("A running node cannot be reached. Check its --node-address.", extra=details)
                    raise Unavailable from error
            # The owner may be dead. A client that is kept waiting has the game as soon as the lease ends.
            await self._cluster.wait_for_loss(owner.id, _REDIAL_SECONDS)
        return None

    async def _watch(self, request: Watch, owner: Node) -> None:
        if not self._mirrors.has(request.game, owner):
            summary = await self._services.log.read(lambda store: store.summary(request.game))
            require_spectators(summary is None or summary.terms.spectators)
        self._mirrored = await self._mirrors.of(self._cluster, request.game, owner).admit(self._outbox, request.after)
        await self._session.catch_up(self._mirrored, request.after)
        self._confirm(request)

    async def _pass_to(self, owner: Node, frame: str | bytes) -> None:
        socket = await relay.dial(self._cluster, owner, self._session.address, self._session.identity.key)
        self._relay = relay.Relay(self._cluster, owner, socket, self._pass_back, self._outbox.close_like)
        had_lobby = self._session.leave_lobby()
        await self._relay.send(frame)
        if not await self._relay.following():
            await self.end()
            if had_lobby:
                self._session.follow_lobby()
            await self._pace_refusal(self._may_refuse())

    async def _pass_back(self, frame: bytes) -> None:
        with suppress(ConnectionClosed):
            await self._outbox.send_paced(frame)


class RelayedDispatcher(Dispatcher):
    """For another node, which speaks for one client or for a mirror."""

    def __init__(self, session: Session, cluster: Cluster, node: str) -> None:
        super().__init__(session)
        self._cluster, self._node = cluster, node

    async def hear(self, frame: str | bytes) -> None:
        try:
            if frame == relay.ASK:
                self._outbox.send(relay.FOLLOWING if self._session.following else relay.FREE, text=False)
            elif isinstance(frame, bytes) and frame.startswith(relay.MIRROR):
                table = await self._session.find(frame.removeprefix(relay.MIRROR).decode())
                subscription = follow(table, self._outbox, PUBLIC)
                await self._session.catch_up(subscription, subscription.seq)
            elif isinstance(frame, bytes) and frame.startswith(relay.WATCHING):
                self._session.subscription().count_as(int(frame.removeprefix(relay.WATCHING)))
            else:
                await super().hear(frame)
        except (Elsewhere, Unavailable, LogError):
            # The game has moved since it was looked up. The client comes again, so that relays never form chains.
            self._outbox.dismiss()

    async def end(self) -> None:
        """If the player was cut off by the loss of their node, the time is not theirs to pay for."""
        with suppress(Refused):
            table, seat = self._session.seated()
            if table.terms.clock is not None:
                self._cluster.if_just_lost(self._node, partial(table.time_afresh, seat))
