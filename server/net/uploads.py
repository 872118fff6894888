"""The replay files that clients send to be verified. They are held in memory only, and checked one at a time."""

import asyncio
from dataclasses import dataclass, field
from typing import Final

from server.limits import Limits
from server.rules.projector.projector import Refused
from server.tables.hosting.clock import ServerClock
from server.web.file_check import verify_apart

# Or a few senders who never finish would hold every place.
_TIME_TO_SEND: Final = 120_000


@dataclass
class _Upload:
    began: int
    pieces: int = 0
    content: bytearray = field(default_factory=bytearray)


class Uploads:
    def __init__(self, limits: Limits, time: ServerClock) -> None:
        self._limits, self._time = limits, time
        self._arriving: dict[object, _Upload] = {}
        self._arrived = 0
        self._checking = asyncio.Lock()

    def begin(self, sender: object) -> None:
        now = self._time.steady()
        self.drop(sender)
        self._arriving = {key: each for key, each in self._arriving.items() if now - each.began < _TIME_TO_SEND}
        if len(self._arriving) + self._arrived >= self._limits.files_at_once:
            raise Refused("rate_limited", "The server has as many files to check as it takes. Try again shortly.")
        self._arriving[sender] = _Upload(now)

    def add(self, sender: object, piece: int, text: str) -> None:
        """A piece that is refused ends its file."""
        upload = self._arriving.pop(sender, None)
        if upload is None or upload.pieces != piece:
            raise Refused("not_now", "That is not the next piece of a file, or the file came too slowly. Start again.")
        upload.pieces += 1
        upload.content += text.encode()
        if len(upload.content) > (most := self._limits.file_bytes):
            raise Refused("too_large", f"This server checks files of up to {most:,} bytes. Use `rebound verify`.")
        self._arriving[sender] = upload

    def drop(self, sender: object) -> None:
        self._arriving.pop(sender, None)

    async def verify(self, sender: object) -> bytes:
        """Gives the `verified` frame."""
        content = bytes(self._arriving.pop(sender).content)
        self._arrived += 1
        try:
            async with self._checking:
                return await verify_apart(content, self._limits.file_seconds)
        finally:
            self._arrived -= 1
