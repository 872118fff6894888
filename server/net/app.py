"""The server: one port, a conversation for each socket, and an orderly stop."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from socket import socket as Socket

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request

from server.net import relay
from server.net.connection import Connection
from server.net.conversation import Conversation
from server.net.metrics import SOCKETS
from server.net.mirror import Mirrors
from server.net.node_conversations import ClientConversation, RelayedConversation
from server.net.outbox import CLOSING_SECONDS, Outbox
from server.net.pages import Pages
from server.net.quotas import Network, Quotas, address_of
from server.net.visitor import Premises, Visitor
from server.protocol.replies import Error
from server.rules.projector.projector import Refused
from server.tables.expiry import expire_abandoned
from server.tables.hosting.services import House
from server.tables.lobby import LobbyFeed
from server.tables.registry import SWEEP_EVERY, Registry
from server.tables.requests.judges import judges_in_office

logger = logging.getLogger("rebound")
# The library logs whole frames when debugging, and so hands and tokens, and a traceback for every stray connection.
_library_logger = logging.getLogger("rebound.websockets")
_library_logger.setLevel(logging.CRITICAL)


class App:
    def __init__(self, house: House, origins: Collection[str] = (), proxies: Sequence[Network] = ()) -> None:
        self.registry = Registry(house)
        self._house, self._proxies = house, proxies
        self._serving_since: int | None = house.time.now()
        self._premises = Premises(house, self.registry, Quotas(house.limits, house.time), LobbyFeed(house))
        self._pages = Pages(origins, self._is_healthy, house.cluster.node if house.cluster else None)
        self._mirrors = Mirrors(house)
        self._visitors: set[Visitor] = set()
        SOCKETS.set_function(self._visitors.__len__)

    @asynccontextmanager
    async def serving(self, listener: Socket) -> AsyncIterator[None]:
        """On the way out, commits that have begun are finished and told, and then every client is told to resume."""
        if cluster := self._house.cluster:
            await cluster.join()
        server = await serve(
            self._talk,
            sock=listener,
            create_connection=Connection,
            backlog=1024,
            process_request=lambda _, request: self._pages.respond(request),
            # Compression costs memory for each socket, and would be redone for each spectator.
            compression=None,
            max_size=self._house.limits.frame_bytes,
            max_queue=4,
            server_header=None,
            logger=_library_logger,
        )
        chores = [self._keep_sweeping(), self._premises.lobby.run(), self._house.time.keep_pulse()]
        if cluster:
            chores.append(cluster.keep_lease(self._have_lease, self._lose_lease))
        background = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            for task in background:
                task.cancel()
            server.close(close_connections=False)
            await self.registry.close()
            if cluster:
                await cluster.leave()
            for visitor in self._visitors:
                visitor.outbox.dismiss()
            # A connection that never finishes its handshake is not worth waiting for.
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), CLOSING_SECONDS + 1)
            await self._house.log.close()

    def load(self) -> int:
        """The games and sockets that it holds."""
        return len(self.registry) + len(self._visitors)

    async def sweep(self) -> None:
        if self._serving_since is not None:
            await expire_abandoned(self._house, self.registry, self._serving_since)
        await self.registry.sweep()
        if judges := [visitor for visitor in self._visitors if visitor.judge is not None]:
            in_office = await judges_in_office(self._house)
            for visitor in judges:
                visitor.check_office(in_office)

    def _is_healthy(self) -> bool:
        return self._house.log.healthy and (self._house.cluster is None or self._house.cluster.leased)

    def _have_lease(self) -> None:
        if self._serving_since is None:
            self._serving_since = self._house.time.now()
        # Nothing announces what other nodes have changed.
        self._house.lobby_changed.set()

    def _lose_lease(self) -> None:
        self._serving_since = None
        self.registry.evict_all()

    def _receive(
        self, socket: ServerConnection, request: Request
    ) -> tuple[Visitor, Conversation, AbstractContextManager[None]]:
        """Who is on a new socket, how to talk to them, and what holds for as long as it is open."""
        cluster, headers, outbox = self._house.cluster, request.headers, Outbox(socket, self._house.limits)
        if cluster and request.path == relay.PATH:
            visitor, node = Visitor(self._premises, headers[relay.ADDRESS_HEADER], outbox), headers[relay.NODE_HEADER]
            return visitor, RelayedConversation(visitor, cluster, node), cluster.tied_to(node, socket.transport.abort)
        address = address_of(socket.remote_address[0], headers.get_all("X-Forwarded-For"), self._proxies)
        visitor = Visitor(self._premises, address, outbox)
        conversation = ClientConversation(visitor, cluster, self._mirrors) if cluster else Conversation(visitor)
        return visitor, conversation, self._premises.quotas.socket(address)

    async def _talk(self, socket: ServerConnection) -> None:
        if socket.remote_address is None or socket.request is None:
            # The connection was reset before it could be asked whose it is.
            return
        visitor, conversation, admission = self._receive(socket, socket.request)
        outbox = visitor.outbox
        self._visitors.add(visitor)
        try:
            with admission:
                async for frame in socket:
                    # After a dismissal, frames are still read so that the client's close is reached.
                    if not outbox.dismissed:
                        await conversation.hear(frame)
        except Refused as error:
            outbox.dismiss(Error(error.code, str(error)))
        except ConnectionClosed:
            pass
        except Exception:
            logger.exception("A socket was closed after an error.")
            outbox.dismiss()
        finally:
            self._visitors.remove(visitor)
            await conversation.end()
            visitor.stop_following()
            await outbox.finish()

    async def _keep_sweeping(self) -> None:
        while True:
            await self._house.time.sleep(SWEEP_EVERY)
            try:
                await self.sweep()
            except Exception:
                logger.exception("The sweep failed, and will be tried again.")
