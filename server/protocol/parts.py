"""A reply that is too long for one frame is sent as `part` messages, whose texts together are its JSON."""

from typing import Final

import msgspec

from server.protocol.replies import Reply, encode_reply

# The most that the websockets library takes by default.
FRAME_BYTES: Final = 2**20
# JSON within JSON is at most twice as long, and a character is at most four bytes.
_PART_CHARS: Final = FRAME_BYTES // 8
_PREFIX: Final = b'{"type":"part"'


class Part(Reply, frozen=True, tag="part"):
    """A piece of a long message. Its JSON is every `text`, up to and including the `last`."""

    text: str
    last: bool


def in_parts(message: bytes) -> list[bytes]:
    return [message] if len(message) <= FRAME_BYTES else parts_of(message)


def parts_of(stretch: bytes, *, ends: bool = True) -> list[bytes]:
    """Of a message, or of a stretch of one that `ends` it or not."""
    text = stretch.decode()
    starts = range(0, len(text), _PART_CHARS)
    return [encode_reply(Part(text[start : start + _PART_CHARS], ends and start == starts[-1])) for start in starts]


class Joiner:
    """For the frames of one socket."""

    def __init__(self) -> None:
        self._texts: list[str] = []

    def whole(self, frame: bytes) -> bytes | None:
        """The message that this frame is or completes."""
        if not frame.startswith(_PREFIX):
            return frame
        part = msgspec.json.decode(frame, type=Part)
        self._texts.append(part.text)
        if not part.last:
            return None
        texts, self._texts = self._texts, []
        return "".join(texts).encode()
