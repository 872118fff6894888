"""The client's socket: messages out, decoded replies in."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final, get_args

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidProxy

from events.batches import EVENT_TYPES
from server.client.errors import ServerError, ServerMisbehaved
from server.loopback import is_loopback
from server.protocol.parts import Joiner
from server.protocol.replies import AnyReply, Error

_FRAME_BYTES: Final = 16 * 1024 * 1024
_DECODER: Final = msgspec.json.Decoder(AnyReply)
_REPLY_TAGS: Final = frozenset(kind.__struct_config__.tag for kind in get_args(AnyReply))
_EVENT_TAGS: Final = frozenset(kind.__struct_config__.tag for kind in EVENT_TYPES)

# The library logs whole frames when debugging, and so hands and tokens.
_logger = logging.getLogger("rebound.client")
_logger.setLevel(logging.INFO)


class _Tagged(msgspec.Struct):
    type: str


class Connection:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._joiner = socket, Joiner()
        self._sent_away: Error | None = None

    @classmethod
    async def open(cls, url: str) -> "Connection":
        with _unavailable_if_lost():
            # With no bound on the queue, the server's pings are answered however long a player thinks.
            socket = await connect(
                url,
                proxy=None if is_loopback(url) else True,
                compression=None,
                max_size=_FRAME_BYTES,
                max_queue=None,
                logger=_logger,
            )
        return cls(socket)

    async def send(self, type: str, **fields: object) -> None:
        # If the socket has closed, the next `receive` says so, after any reason that the server gave.
        with suppress(ConnectionClosed):
            await self._socket.send(msgspec.json.encode({"type": type, **fields}), text=True)

    async def receive(self) -> AnyReply:
        # This must not turn into `unavailable`, or two clients would take a seat from each other for ever.
        if self._sent_away is not None:
            raise ServerError(self._sent_away.code, self._sent_away.message)
        reply = None
        while reply is None:
            with _unavailable_if_lost():
                frame = await self._socket.recv(decode=False)
            try:
                message = self._joiner.whole(frame)
                reply = None if message is None else _read(message)
            except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                raise ServerMisbehaved(f"A message cannot be read: {error}") from error
        if isinstance(reply, Error):
            if reply.code in ("replaced", "revoked", "banned"):
                self._sent_away = reply
            raise ServerError(reply.code, reply.message, reply.problems)
        return reply

    async def close(self) -> None:
        await self._socket.close()


def _read(frame: bytes) -> AnyReply | None:
    """A newer server may send kinds of message and event that this client does not know, which it passes over."""
    reply: AnyReply
    try:
        reply = _DECODER.decode(frame)
    except msgspec.ValidationError:
        kind = msgspec.json.decode(frame, type=_Tagged).type
        if kind not in _REPLY_TAGS:
            return None
        fields = msgspec.json.decode(frame)
        if kind == "batch":
            tags = msgspec.convert(fields.get("events"), list[_Tagged])
            fields["events"] = [
                event for event, tag in zip(fields["events"], tags, strict=True) if tag.type in _EVENT_TAGS
            ]
        reply = _DECODER.decode(msgspec.json.encode(fields))
    return reply


@contextmanager
def _unavailable_if_lost() -> Iterator[None]:
    try:
        yield
    except (ConnectionClosed, InvalidHandshake, OSError) as error:
        raise ServerError("unavailable", f"There is no connection to the server: {error}") from error
    except InvalidProxy as error:
        # The whole error would repeat the proxy's password.
        raise ServerError("unavailable", f"The proxy that the environment names cannot be used: {error.msg}") from None
