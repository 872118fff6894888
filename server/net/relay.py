"""A websocket over TLS, from this node to the owner of a game.

Text frames are the protocol's own, as a client sent them or is to get them. Binary frames are between the two nodes.
During a rolling upgrade those are of different releases, so the names here must keep their meaning.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from events.log.leases import Node
from server.net.metrics import RELAYS
from server.net.node_connection import knock
from server.net.outbox import CLOSING_SECONDS
from server.protocol.parts import Joiner
from server.tables.hosting import node_tls
from server.tables.hosting.cluster import Cluster
from server.tables.table.table import Unavailable

PATH: Final = "/relay"
SECRET_HEADER: Final = "Authorization"
NODE_HEADER: Final = "Rebound-Node"
ADDRESS_HEADER: Final = "Rebound-Client"
KEY_HEADER: Final = "Rebound-Key"

# It is answered in its turn, with one of the two after it.
ASK: Final = b"following?"
FOLLOWING: Final = b"yes"
FREE: Final = b"no"
# With a game's id after it: watch that game from now on, with no history.
MIRROR: Final = b"mirror "
# From a mirror, with the number of its spectators after it.
WATCHING: Final = b"watching "

# The library logs whole frames when debugging, and so hands and tokens.
_library_logger = logging.getLogger("rebound.relay")
_library_logger.setLevel(logging.CRITICAL)


class Unreachable(Exception):
    """The owner could not be connected to, so it has been told nothing."""


def credentials(node: Node) -> str:
    return f"Bearer {node.secret}"


async def dial(cluster: Cluster, owner: Node, client_address: str, key: str | None = None) -> ClientConnection:
    headers = {SECRET_HEADER: credentials(owner), NODE_HEADER: cluster.node.id, ADDRESS_HEADER: client_address}
    if key is not None:
        headers[KEY_HEADER] = key
    patience = asyncio.timeout(cluster.lease_seconds)

    def cancel() -> None:
        if not patience.expired():
            patience.reschedule(0)

    try:
        async with patience:
            with cluster.tied_to(owner.id, cancel):
                return await connect(
                    f"wss://{node_tls.NAME}{PATH}",
                    sock=await knock(owner.address),
                    ssl=cluster.tls.dialling,
                    additional_headers=headers,
                    proxy=None,
                    compression=None,
                    max_size=None,
                    open_timeout=None,
                    close_timeout=CLOSING_SECONDS,
                    logger=_library_logger,
                )
    except (OSError, WebSocketException) as error:
        raise Unreachable(str(error) or "timed out") from error


class Relay:
    """`on_end` gets the close code, unless this side closed. While `on_frame` waits, the owner is not read."""

    def __init__(
        self,
        cluster: Cluster,
        owner: Node,
        socket: ClientConnection,
        on_frame: Callable[[bytes], Awaitable[None]],
        on_end: Callable[[int | None], object],
    ) -> None:
        self._socket, self._on_frame, self._on_end = socket, on_frame, on_end
        self._answers: deque[asyncio.Future[bytes | None]] = deque()
        self._wanted = True
        self._reading = asyncio.create_task(self._read(cluster, owner))

    async def send(self, frame: str | bytes) -> None:
        # If the socket has closed, the reader says so.
        with suppress(ConnectionClosed):
            await self._socket.send(frame)

    async def following(self) -> bool:
        """Whether it follows a game, once all that was sent has been carried out and all that came of it passed on."""
        if self._reading.done():
            raise Unavailable
        answer: asyncio.Future[bytes | None] = asyncio.get_running_loop().create_future()
        self._answers.append(answer)
        await self.send(ASK)
        if await answer is None:
            raise Unavailable
        return answer.result() == FOLLOWING

    async def close(self) -> None:
        """What was sent is still carried out."""
        self._wanted = False
        await self._socket.close()
        await self._reading

    def abort(self) -> None:
        self._wanted = False
        self._socket.transport.abort()

    async def _read(self, cluster: Cluster, owner: Node) -> None:
        joiner = Joiner()
        try:
            with RELAYS.track_inprogress(), cluster.tied_to(owner.id, self._cut), suppress(ConnectionClosed):
                async for frame in self._socket:
                    if isinstance(frame, bytes):
                        _give(self._answers.popleft(), frame)
                    elif self._wanted and (message := joiner.whole(frame.encode())) is not None:
                        await self._on_frame(message)
        finally:
            if self._wanted:
                self._on_end(self._socket.close_code)
            for answer in self._answers:
                _give(answer, None)

    def _cut(self) -> None:
        self._socket.transport.abort()


def _give(answer: asyncio.Future[bytes | None], frame: bytes | None) -> None:
    if not answer.cancelled():
        answer.set_result(frame)
