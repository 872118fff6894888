"""A websocket client that does as little as it can, since it shares the machine with the server that it measures."""

import asyncio
from collections.abc import Callable
from typing import Final, Self, cast

import msgspec

_HANDSHAKE: Final = (
    b"GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A
# The server unmasks a frame all the same.
_MASK_THAT_CHANGES_NOTHING: Final = bytes(4)


class Wire(asyncio.Protocol):
    """`on_frame` gets each text frame, and None if the server hangs up."""

    def __init__(self, on_frame: Callable[[bytes | None], object]) -> None:
        self._on_frame = on_frame
        self._unread = b""
        self._opened: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._wanted = True

    @classmethod
    async def to(cls, port: int, on_frame: Callable[[bytes | None], object]) -> Self:
        _, wire = await asyncio.get_running_loop().create_connection(lambda: cls(on_frame), "127.0.0.1", port)
        if not await wire._opened:
            raise ConnectionError("The server refused a websocket.")
        return wire

    def send(self, **message: object) -> None:
        self._write(_TEXT, msgspec.json.encode(message))

    def close(self) -> None:
        self._wanted = False
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.write(_HANDSHAKE)

    def connection_lost(self, error: Exception | None) -> None:
        if not self._opened.done():
            self._opened.set_result(False)
        elif self._wanted:
            self._on_frame(None)

    def data_received(self, data: bytes) -> None:
        data, at = self._unread + data, 0
        if not self._opened.done():
            if b"\r\n\r\n" not in data:
                self._unread = data
                return
            self._opened.set_result(data.startswith(b"HTTP/1.1 101"))
            at = data.index(b"\r\n\r\n") + 4
        while at + 2 <= len(data):
            start, size = at + 2, data[at + 1]
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > len(data):
                break
            if data[at] == _TEXT:
                self._on_frame(data[start : start + size])
            elif data[at] == _PING:
                self._write(_PONG, data[start : start + size])
            at = start + size
        self._unread = data[at:]

    def _write(self, kind: int, payload: bytes) -> None:
        size = len(payload)
        head = bytes((kind, 0x80 | size)) if size < 126 else bytes((kind, 0x80 | 126)) + size.to_bytes(2)
        self._transport.write(head + _MASK_THAT_CHANGES_NOTHING + payload)
