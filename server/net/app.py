"""The server: one port, a session for each socket, and an orderly stop."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from socket import socket as Socket
from typing import Final

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request

from events.log import LogError
from server.net import relay
from server.net.cluster_dispatch import ClientDispatcher, RelayedDispatcher
from server.net.connection import Connection
from server.net.dispatch import Dispatcher
from server.net.http_routes import HttpRoutes
from server.net.identity import SocketIdentity, own_hosts
from server.net.metrics import SOCKETS
from server.net.mirror import Mirrors
from server.net.node_connection import NodeConnection
from server.net.operator_acts import OperatorActs
from server.net.outbox import CLOSING_SECONDS, Outbox
from server.net.quotas import Network, Quotas, address_of
from server.net.session import Session, Shared
from server.net.uploads import Uploads
from server.protocol.replies import Error
from server.rules.projector.projector import Refused
from server.tables.expiry import expire_abandoned
from server.tables.hosting.services import Services
from server.tables.lobby import LobbyFeed
from server.tables.registry import SWEEP_EVERY, Registry
from server.tables.requests.judges import judges_in_office
from server.tables.tournaments.director import Director

TICK_EVERY: Final = 1000

logger = logging.getLogger("rebound")
# The library logs whole frames when debugging, and so hands and tokens, and a traceback for every stray connection.
_library_logger = logging.getLogger("rebound.websockets")
_library_logger.setLevel(logging.CRITICAL)


class App:
    def __init__(
        self,
        services: Services,
        origins: Collection[str] = (),
        proxies: Sequence[Network] = (),
        public_url: str | None = None,
    ) -> None:
        self.registry = Registry(services)
        self.director = Director(services, self.registry)
        self._services, self._proxies, self._sites = services, proxies, (public_url, origins)
        self._serving_since: int | None = services.time.now()
        quotas, uploads = Quotas(services.limits, services.time), Uploads(services.limits, services.time)
        self._shared = Shared(services, self.registry, quotas, LobbyFeed(services), uploads, self.director)
        node = services.cluster.node if services.cluster else None
        self._routes = HttpRoutes(origins, self._is_healthy, node, services.key.public, public_url)
        self._mirrors = Mirrors(services)
        self._sessions: set[Session] = set()
        self._acts = OperatorActs(services, self.registry, self._sessions)
        SOCKETS.set_function(self._sessions.__len__)

    @asynccontextmanager
    async def serving(self, listener: Socket) -> AsyncIterator[None]:
        """On the way out, commits that have begun are finished and told, and then every client is told to resume."""
        await self._acts.start()
        await self.director.start()
        if cluster := self._services.cluster:
            await cluster.join()
        server = await serve(
            self._talk,
            sock=listener,
            create_connection=NodeConnection.accepting(cluster.tls.accepting) if cluster else Connection,
            backlog=1024,
            process_request=self._routes.respond,
            # Compression costs memory for each socket, and would be redone for each spectator.
            compression=None,
            max_size=self._services.limits.frame_bytes,
            max_queue=4,
            server_header=None,
            logger=_library_logger,
        )
        loops = [self._keep_sweeping(), self._shared.lobby.run(), self._services.time.keep_pulse()]
        loops += [self.director.run(), self.director.watch_casters(), self._keep_ticking()]
        if cluster:
            loops += [cluster.keep_lease(self._have_lease, self._lose_lease), self._services.log.keep_checking()]
        background = [asyncio.create_task(each) for each in loops]
        try:
            yield
        finally:
            for task in background:
                task.cancel()
            server.close(close_connections=False)
            await self.registry.close()
            if cluster:
                await cluster.leave()
            for session in self._sessions:
                session.outbox.dismiss()
            # A connection that never finishes its handshake is not worth waiting for.
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), CLOSING_SECONDS + 1)
            await self._services.log.close()

    def load(self) -> int:
        """The games and sockets that it holds."""
        return len(self.registry) + len(self._sessions)

    async def sweep(self) -> None:
        if self._serving_since is not None:
            await expire_abandoned(self._services, self.registry, self._serving_since)
        await self.registry.sweep()
        if judges := [session for session in self._sessions if session.judge is not None]:
            in_office = await judges_in_office(self._services)
            for session in judges:
                session.check_office(in_office)

    async def tick(self) -> None:
        """Tells how many watch, and takes in what the operator has done."""
        self.registry.recount_spectators()
        await self._mirrors.tell_counts()
        await self._acts.catch_up()

    def _is_healthy(self) -> bool:
        return self._services.log.healthy and (self._services.cluster is None or self._services.cluster.leased)

    def _have_lease(self) -> None:
        if self._serving_since is None:
            self._serving_since = self._services.time.now()
        # Nothing announces what other nodes have changed.
        self._services.lobby_changed.set()

    def _lose_lease(self) -> None:
        self._serving_since = None
        self.director.cut_off()
        self.registry.evict_all()

    def _receive(
        self, socket: ServerConnection, request: Request
    ) -> tuple[Session, Dispatcher, AbstractContextManager[None]]:
        """Who is on a new socket, what dispatches their messages, and what holds for as long as it is open."""
        cluster, headers, outbox = self._services.cluster, request.headers, Outbox(socket, self._services.limits)
        if cluster and request.path == relay.PATH:
            identity, node = SocketIdentity(key=headers.get(relay.KEY_HEADER)), headers[relay.NODE_HEADER]
            session = Session(self._shared, headers[relay.ADDRESS_HEADER], outbox, identity)
            return session, RelayedDispatcher(session, cluster, node), cluster.tied_to(node, socket.transport.abort)
        address = address_of(socket.remote_address[0], headers.get_all("X-Forwarded-For"), self._proxies)
        session = Session(
            self._shared, address, outbox, SocketIdentity(own_hosts(*self._sites, socket.local_address[0]))
        )
        dispatcher = ClientDispatcher(session, cluster, self._mirrors) if cluster else Dispatcher(session)
        return session, dispatcher, self._shared.quotas.socket(address)

    async def _talk(self, socket: ServerConnection) -> None:
        if socket.remote_address is None or socket.request is None:
            # The connection was reset before it could be asked whose it is.
            return
        session, dispatcher, admission = self._receive(socket, socket.request)
        outbox = session.outbox
        self._sessions.add(session)
        try:
            with admission:
                session.leave_if_banned()
                async for frame in socket:
                    # After a dismissal, frames are still read so that the client's close is reached.
                    if not outbox.dismissed:
                        await dispatcher.hear(frame)
        except Refused as error:
            outbox.dismiss(Error(error.code, str(error)))
        except ConnectionClosed:
            pass
        except Exception:
            logger.exception("A socket was closed after an error.")
            outbox.dismiss()
        finally:
            self._sessions.remove(session)
            session.uploads.drop(session)
            await dispatcher.end()
            session.stop_following()
            await outbox.finish()

    async def _keep_ticking(self) -> None:
        while True:
            await self._services.time.sleep(TICK_EVERY)
            try:
                await self.tick()
            except LogError:
                # The health check and every game tell of that already.
                pass
            except Exception:
                logger.exception("The operator's acts could not be taken in, and will be tried again.")

    async def _keep_sweeping(self) -> None:
        while True:
            await self._services.time.sleep(SWEEP_EVERY)
            try:
                await self.sweep()
            except Exception:
                logger.exception("The sweep failed, and will be tried again.")
