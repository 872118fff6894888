"""A replay file as a header and lines. Nothing here says that they are true: the checks do."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Final, TypeVar

import msgspec
from msgspec import Struct

from events.batches import Batch
from events.vocabulary import DeckRegistered
from replays.errors import ReplayError
from replays.layout import FORMAT, VERSION, Header, Hex32, line_prefix

MOST_BYTES: Final = 256 * 2**20
# A count of a few bytes becomes that many objects, so the size of the file does not bound it.
MOST_CARDS: Final = 100_000

_GZIP_MAGIC: Final = b"\x1f\x8b"
# Only a line feed ends a line, since a name may hold U+2028.
_LINE: Final = re.compile(rb"\S[^\n]*")

T = TypeVar("T")


class _Kind(Struct):
    """What the header of every version has."""

    format: str
    version: int


class _Envelope(Struct):
    seq: int
    hash: Hex32
    salt: Hex32 | None = None


class Line(Struct, frozen=True):
    """One batch's line. `number` counts the lines of the file from 1."""

    number: int
    seq: int
    hash: str
    salt: str | None
    text: bytes

    @property
    def body(self) -> bytes | None:
        """The bytes that were hashed, or None if the line is no longer as it was written."""
        prefix = line_prefix(self.hash, self.salt)
        return b"{" + self.text[len(prefix) :] if self.text.startswith(prefix) else None


class ReplayFile:
    def __init__(self, content: bytes) -> None:
        numbered = _numbered_lines(content.removeprefix(codecs.BOM_UTF8))
        first = next(numbered, None)
        if first is None:
            raise ReplayError("the file is empty.")
        self.header = _header(*first)
        self.lines = [_line(*each) for each in numbered]

    @classmethod
    def read(cls, path: Path) -> "ReplayFile":
        try:
            with path.open("rb") as file:
                content = _within_limit(file.read(MOST_BYTES + 1))
        except OSError as error:
            raise ReplayError(f"the file cannot be read: {error.strerror}.") from error
        return cls(_unzipped(content) if content.startswith(_GZIP_MAGIC) else content)

    def batches(self) -> Iterator[Batch]:
        cards = 0
        for line in self.lines:
            batch = _decode(line.number, line.text, Batch, "a batch is damaged, or comes from a newer Rebound")
            for event in batch.events:
                if isinstance(event, DeckRegistered):
                    cards += sum(abs(entry.count) for entry in event.deck)
            if cards > MOST_CARDS:
                raise ReplayError(f"the decks hold more than {MOST_CARDS:,} cards, which is the limit.", line.number)
            yield batch


def _within_limit(content: bytes) -> bytes:
    if len(content) > MOST_BYTES:
        raise ReplayError(f"the file holds more than {MOST_BYTES >> 20} MiB, which is the limit, zipped or not.")
    return content


def _unzipped(content: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
            return _within_limit(file.read(MOST_BYTES + 1))
    except (OSError, EOFError, zlib.error) as error:
        raise ReplayError(f"the gzip data is damaged or cut off ({error}).") from error


def _numbered_lines(content: bytes) -> Iterator[tuple[int, bytes]]:
    """The lines that are not blank, without the white space that mail adds around them."""
    number, counted_to = 1, 0
    for found in _LINE.finditer(content):
        number += content.count(b"\n", counted_to, found.start())
        counted_to = found.end()
        yield number, found[0].rstrip()


def _header(number: int, text: bytes) -> Header:
    not_a_replay = "this is not a Rebound replay, which is UTF-8 text with a JSON header on its first line"
    kind = _decode(number, text, _Kind, not_a_replay)
    if kind.format != FORMAT:
        raise ReplayError(f"{not_a_replay}.", number)
    if kind.version != VERSION:
        advice = "Upgrade Rebound to open it." if kind.version > VERSION else "The header is damaged."
        raise ReplayError(f"the file is in format {kind.version}, and this Rebound reads {VERSION}. {advice}", number)
    header = _decode(number, text, Header, "the header is damaged")
    if (header.view == "seat") != (header.seat is not None):
        raise ReplayError("the header is damaged: a seat's view, and no other, has a `seat`.", number)
    return header


def _line(number: int, text: bytes) -> Line:
    envelope = _decode(number, text, _Envelope, "a batch is damaged or cut off")
    return Line(number, envelope.seq, envelope.hash, envelope.salt, text)


def _decode(number: int, text: bytes, kind: type[T], problem: str) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except RecursionError as error:
        raise ReplayError(f"{problem} (it is nested too deeply).", number) from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise ReplayError(f"{problem} ({str(error)[:200]}).", number) from error
