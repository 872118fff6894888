"""Nodes reach each other on the port that clients use. One byte each way turns the connection over to TLS."""

import asyncio
import socket
import ssl
from typing import Any, Final, cast
from urllib.parse import urlsplit

from server.net.connection import Connection

# No HTTP request starts with it.
_KNOCK: Final = b"\x01"
_PATIENCE_SECONDS: Final = 10


async def knock(address: str) -> socket.socket:
    """A socket on which the node at that address awaits a TLS handshake."""
    loop, parts = asyncio.get_running_loop(), urlsplit(f"//{address}")
    failure = OSError(f"{address} has no address")
    for family, kind, protocol, _, place in await loop.getaddrinfo(parts.hostname, parts.port, type=socket.SOCK_STREAM):
        wire, answered = None, False
        try:
            wire = socket.socket(family, kind, protocol)
            wire.setblocking(False)
            wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await loop.sock_connect(wire, place)
            await loop.sock_sendall(wire, _KNOCK)
            if answered := await loop.sock_recv(wire, 1) == _KNOCK:
                return wire
            failure = OSError("what answers there is not a node")
        except OSError as error:
            failure = error
        finally:
            if wire is not None and not answered:
                wire.close()
    raise failure


class NodeConnection(Connection):
    """The library is given the connection only once its first bytes have told a node from a client."""

    _tls: ssl.SSLContext

    @classmethod
    def accepting(cls, tls: ssl.SSLContext) -> type["NodeConnection"]:
        return type(cls.__name__, (cls,), {"_tls": tls})

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._wire: asyncio.Transport | None = None
        self._securing: asyncio.Task[None] | None = None
        self._early = b""
        self._lost = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._wire = cast(asyncio.Transport, transport)
        self._silence = self.loop.call_later(_PATIENCE_SECONDS, self._wire.abort)

    def data_received(self, data: bytes) -> None:
        if self._wire is None:
            super().data_received(data)
        elif self._securing is not None:
            # The request can come with the last message of the handshake.
            self._early += data
        elif data == _KNOCK:
            self._wire.pause_reading()
            self._securing = self.loop.create_task(self._secure(self._wire))
        else:
            self._begin(self._wire, data)

    def eof_received(self) -> None:
        if self._wire is None:
            super().eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._silence.cancel()
        self._lost = True
        if self._wire is None:
            super().connection_lost(exc)

    async def _secure(self, wire: asyncio.Transport) -> None:
        self._silence.cancel()
        if wire.is_closing():
            return
        try:
            wire.write(_KNOCK)
            secured = await self.loop.start_tls(
                wire, self, self._tls, server_side=True, ssl_handshake_timeout=_PATIENCE_SECONDS
            )
        except OSError:
            wire.abort()
            return
        if secured is not None and not self._lost:
            self._begin(secured, self._early)

    def _begin(self, transport: asyncio.Transport, data: bytes) -> None:
        self._silence.cancel()
        self._wire, self._early = None, b""
        super().connection_made(transport)
        if data:
            super().data_received(data)
