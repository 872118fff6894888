"""An event as one file of JSON lines: a header, its log, and then each game's record after a line that names it."""

from collections.abc import Iterable, Iterator
from functools import partial
from io import BufferedIOBase
from typing import Final, Literal

import msgspec
from msgspec import Struct

from events.batches import SealedBatch
from replays.layout import batch_line, line_prefix
from replays.reading import MOST_BYTES

_MARK: Final = b'{"record":'


class NotAnArchive(Exception):
    pass


class Header(Struct, frozen=True):
    """The `signature` is by `key`, on the last of so many `entries`."""

    format: Literal["rebound-event"]
    version: Literal[1]
    event: str
    entries: int
    key: str
    signature: str


class _Line(Struct):
    hash: str
    salt: str


def header_line(header: Header) -> bytes:
    return msgspec.json.encode(header) + b"\n"


def log_lines(log: Iterable[SealedBatch]) -> bytes:
    return b"".join(batch_line(each.hash, each.salt, each.body) for each in log)


def record_mark(game: str) -> bytes:
    return msgspec.json.encode({"record": game}) + b"\n"


def parts_of(file: BufferedIOBase) -> Iterator[bytes]:
    """The log, and then each record. Only one is in memory at a time."""
    part = bytearray()
    for line in iter(partial(file.readline, MOST_BYTES + 1), b""):
        if line.startswith(_MARK):
            yield bytes(part)
            part.clear()
        elif len(part) + len(line) > MOST_BYTES:
            raise NotAnArchive(f"a part of it is over {MOST_BYTES // 2**20} MiB, which is the limit.")
        else:
            part += line
    yield bytes(part)


def read_log(part: bytes) -> tuple[Header, list[SealedBatch]]:
    first, *lines = part.removeprefix(b"\xef\xbb\xbf").strip().splitlines() or [b""]
    try:
        header = msgspec.json.decode(first, type=Header)
        log = [_sealed(seq, text) for seq, text in enumerate(lines, 1)]
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise NotAnArchive(f"it is not an event's archive, as `rebound event export` writes them ({error}).") from None
    return header, log


def _sealed(seq: int, text: bytes) -> SealedBatch:
    line = msgspec.json.decode(text, type=_Line)
    body = b"{" + text.removeprefix(line_prefix(line.hash, line.salt))
    return SealedBatch(seq, bytes.fromhex(line.hash), bytes.fromhex(line.salt), body)
