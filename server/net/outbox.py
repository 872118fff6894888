"""The sending half of one socket. A reader that falls too far behind is cut off, and may resume."""

import asyncio
from contextlib import suppress
from functools import lru_cache
from typing import Final

from websockets.asyncio.server import ServerConnection
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State

from server.limits import Limits
from server.net.metrics import ERRORS, READERS_DROPPED
from server.protocol.replies import UNAVAILABLE, Error, Reply, encode_reply

CLOSING_SECONDS: Final = 2
_FINAL: Final = ("replaced", "revoked")


class Outbox:
    """Live batches are held back until `release`, so that they follow the ones that were missed."""

    def __init__(self, socket: ServerConnection, limits: Limits) -> None:
        self._socket, self._limits = socket, limits
        self._held: list[bytes] | None = []
        self._held_bytes = 0
        self._closing: asyncio.Task[None] | None = None

    @property
    def dismissed(self) -> bool:
        return self._closing is not None

    def deliver(self, frame: bytes) -> None:
        if self._held is None:
            self.send(frame)
        elif self._has_room():
            self._held.append(frame)
            self._held_bytes += len(frame)

    def hold(self) -> None:
        self._held, self._held_bytes = [], 0

    def release(self) -> None:
        held, self._held, self._held_bytes = self._held or [], None, 0
        for frame in held:
            self.send(frame)

    def reply(self, reply: Reply) -> None:
        self.send(encode_reply(reply))

    def send(self, frame: bytes, text: bool = True) -> None:
        # The library would frame it again for each spectator. No extension is on, and no message is ever fragmented.
        if self._socket.protocol.state is State.OPEN and self._has_room():
            self._socket.transport.write(_framed(frame, text))

    async def send_paced(self, frame: bytes) -> None:
        """Waits for the reader. It is for history, which may be far longer than the backlog."""
        if self.dismissed:
            return
        try:
            async with asyncio.timeout(self._limits.stalled_seconds):
                await self._socket.send(frame, text=True)
        except TimeoutError:
            self._cut_off()

    def refuse(self, error: Error) -> None:
        if not self.dismissed:
            ERRORS.labels(error.code).inc()
            self.reply(error)

    def dismiss(self, why: Error = UNAVAILABLE) -> None:
        if not self.dismissed:
            self.refuse(why)
            self.close_like(CloseCode.NORMAL_CLOSURE if why.code in _FINAL else CloseCode.TRY_AGAIN_LATER)

    def close_like(self, code: int | None) -> None:
        """Ends as another socket did. One that was dismissed has been given its reason already."""
        if code not in (CloseCode.NORMAL_CLOSURE, CloseCode.TRY_AGAIN_LATER):
            self.dismiss()
        elif not self.dismissed:
            self._closing = asyncio.create_task(self._close(CloseCode(code)))

    async def finish(self) -> None:
        if self._closing is not None:
            await self._closing

    async def _close(self, code: CloseCode) -> None:
        # Closing waits for the write buffer, which a stalled reader never empties.
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await self._socket.close(code)
        self._socket.transport.abort()

    def _has_room(self) -> bool:
        if self.dismissed or self._socket.transport.is_closing():
            return False
        if self._held_bytes + self._socket.transport.get_write_buffer_size() > self._limits.backlog_bytes:
            self._cut_off()
            return False
        return True

    def _cut_off(self) -> None:
        READERS_DROPPED.inc()
        self._socket.transport.abort()


@lru_cache(maxsize=1)
def _framed(payload: bytes, text: bool) -> bytes:
    return Frame(Opcode.TEXT if text else Opcode.BINARY, payload).serialize(mask=False)
