"""The sending half of one socket. A reader that falls too far behind is cut off, and may resume."""

import asyncio
from collections import deque
from contextlib import suppress
from functools import lru_cache
from typing import Final

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.protocol import State

from server.limits import Limits
from server.net.metrics import ERRORS, READERS_DROPPED
from server.net.parcels import PIECE_BYTES, Parcel, framed
from server.protocol.replies import UNAVAILABLE, Error, Reply, encode_reply

CLOSING_SECONDS: Final = 2
_FINAL: Final = ("replaced", "revoked", "banned")


class Outbox:
    """Live batches are held back until `release`, so that they follow the ones that were missed."""

    def __init__(self, socket: ServerConnection, limits: Limits) -> None:
        self._socket, self._limits = socket, limits
        self._held: list[bytes] | None = []
        self._held_bytes = 0
        # A long message is written a piece at a time, and what comes after it waits here.
        self._queued: deque[Parcel | bytes] = deque()
        self._queued_bytes = 0
        self._writing: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None

    @property
    def dismissed(self) -> bool:
        return self._closing is not None

    def deliver(self, frame: bytes) -> None:
        if self._held is None:
            self.send(frame)
        elif self._has_room():
            self._held.append(frame)
            self._held_bytes += min(len(frame), PIECE_BYTES)

    def hold(self) -> None:
        self._held, self._held_bytes = [], 0

    def release(self) -> None:
        held, self._held, self._held_bytes = self._held or [], None, 0
        for frame in held:
            self.send(frame)

    def reply(self, reply: Reply) -> None:
        self.send(encode_reply(reply))

    def send(self, frame: bytes, text: bool = True) -> None:
        if self._socket.protocol.state is not State.OPEN or not self._has_room():
            return
        ready = _ready(frame, text)
        if self._writing is None and isinstance(ready, bytes):
            self._socket.transport.write(ready)
            return
        self._queue(ready)

    async def send_paced(self, message: bytes | Parcel) -> None:
        """Waits for the reader. It is for history, which may be far longer than the backlog."""
        if self.dismissed:
            return
        ready = _ready(message, True) if isinstance(message, bytes) else message
        if self._writing is None and isinstance(ready, bytes):
            await self._write(ready)
            return
        # It goes through the queue, so that nothing live comes between its parts.
        await asyncio.shield(self._queue(ready))
        if self._socket.protocol.state is not State.OPEN:
            await self._socket.wait_closed()
            raise self._socket.protocol.close_exc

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
        if self._writing is not None:
            await self._writing

    def _queue(self, ready: Parcel | bytes) -> asyncio.Task[None]:
        self._queued.append(ready)
        if self._writing is None:
            self._writing = asyncio.create_task(self._write_queued())
        else:
            self._queued_bytes += _weight(ready)
        return self._writing

    async def _write_queued(self) -> None:
        with suppress(ConnectionClosed):
            while self._queued:
                await self._write(self._queued.popleft())
                self._queued_bytes -= _weight(self._queued[0]) if self._queued else 0
        self._queued.clear()
        self._writing, self._queued_bytes = None, 0

    async def _write(self, ready: Parcel | bytes) -> None:
        for piece in (ready,) if isinstance(ready, bytes) else ready.pieces:
            if isinstance(ready, Parcel):
                async with ready.turns:
                    await asyncio.sleep(0)
            try:
                # Leaving this waits until the reader has taken most of what was written.
                async with asyncio.timeout(self._limits.stalled_seconds), self._socket.send_context():
                    self._socket.transport.write(piece)
            except TimeoutError:
                self._cut_off()
                return

    async def _close(self, code: CloseCode) -> None:
        # Closing waits for the write buffer, which a stalled reader never empties.
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                if self._writing is not None:
                    await asyncio.shield(self._writing)
                await self._socket.close(code)
        self._socket.transport.abort()

    def _has_room(self) -> bool:
        if self.dismissed or self._socket.transport.is_closing():
            return False
        unread = 0 if self._writing else self._socket.transport.get_write_buffer_size()
        if self._held_bytes + self._queued_bytes + unread > self._limits.backlog_bytes:
            self._cut_off()
            return False
        return True

    def _cut_off(self) -> None:
        READERS_DROPPED.inc()
        self._socket.transport.abort()


@lru_cache(maxsize=1)
def _ready(message: bytes, text: bool) -> Parcel | bytes:
    """Every spectator is given the same message in turn."""
    return framed(message, text) if len(message) <= PIECE_BYTES else Parcel([message], asyncio.Lock())


def _weight(ready: Parcel | bytes) -> int:
    """A long message counts as one piece, or a reader would be cut off before it could begin on the second."""
    return len(ready) if isinstance(ready, bytes) else PIECE_BYTES
