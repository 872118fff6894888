"""Much to send, framed once for all the sockets that get it."""

import asyncio
from collections.abc import Iterable
from typing import Final

from websockets.frames import Frame, Opcode

from server.protocol.parts import in_parts

PIECE_BYTES: Final = 64 * 1024


class Parcel:
    """Each piece is whole frames. Its sockets take `turns`, so that a pass of the event loop writes one piece."""

    __slots__ = ("__weakref__", "pieces", "turns")

    def __init__(self, messages: Iterable[bytes], turns: asyncio.Lock) -> None:
        self.turns = turns
        self.pieces: list[bytes] = []
        piece = bytearray()
        for frame in (frame for message in messages for frame in in_parts(message)):
            piece += framed(frame)
            if len(piece) >= PIECE_BYTES:
                self.pieces.append(bytes(piece))
                piece.clear()
        if piece:
            self.pieces.append(bytes(piece))


def framed(payload: bytes, text: bool = True) -> bytes:
    """The library would frame it again for each spectator. No extension is on, and no message is ever fragmented."""
    return Frame(Opcode.TEXT if text else Opcode.BINARY, payload).serialize(mask=False)
