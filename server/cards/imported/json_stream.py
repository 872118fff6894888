"""The JSON of a card file, a piece at a time, so that memory does not grow with the file."""

import codecs
import gzip
import os
from collections.abc import Iterator
from typing import IO, Any, Final

import ijson

from server.cards.imported.errors import CardDataError

_MEGABYTE: Final = 2**20
LARGEST_PIECE: Final = 16 * _MEGABYTE
LARGEST_FILE: Final = 16 * 1024 * _MEGABYTE
# Real card data packs to about a tenth of its size.
MOST_PACKING: Final = 200
_ALWAYS_UNPACKED: Final = 64 * _MEGABYTE
DEEPEST: Final = 20
_GZIP: Final = b"\x1f\x8b"


class Unpacked:
    """A file's bytes, unpacked if it is gzipped. Its reader says where each piece ends, and none may be too large."""

    def __init__(self, file: IO[bytes]) -> None:
        self._most = min(LARGEST_FILE, max(_ALWAYS_UNPACKED, MOST_PACKING * file.seek(0, os.SEEK_END)))
        file.seek(0)
        self._stream = gzip.GzipFile(fileobj=file, mode="rb") if file.read(2) == _GZIP else file
        file.seek(0)
        self._start = 3 if self._stream.read(3) == codecs.BOM_UTF8 else 0
        self.rewind()

    def rewind(self) -> None:
        self._stream.seek(self._start)
        self._total = self._piece = 0

    def read(self, size: int) -> bytes:
        return self._counted(self._stream.read(size))

    def readline(self) -> bytes:
        return self._counted(self._stream.readline(LARGEST_PIECE + 1))

    def end_piece(self) -> None:
        self._piece = 0

    def _counted(self, data: bytes) -> bytes:
        self._total += len(data)
        self._piece += len(data)
        if self._piece > LARGEST_PIECE:
            raise CardDataError(f"it goes on for over {LARGEST_PIECE // _MEGABYTE} MB without a card")
        if self._total > self._most:
            raise CardDataError(f"it unpacks to over {self._most // _MEGABYTE} MB, too much for card data of its size")
        return data


class JsonStream:
    """Steps through JSON. `event` is ijson's word for where it stands, such as `start_map`."""

    def __init__(self, data: Unpacked) -> None:
        # ijson's own builders keep the path to each level, which takes gigabytes for a few kilobytes of brackets.
        self._events: Iterator[tuple[str, Any]] = ijson.basic_parse(data, multiple_values=True, use_float=True)
        self.event, self._scalar = "", None

    def items(self) -> Iterator[None]:
        """Stands at each item of the array that starts here, or at each top-level value. The caller takes it."""
        for event, scalar in self._events:
            if event == "end_array":
                return
            self.event, self._scalar = event, scalar
            yield None

    def members(self) -> Iterator[str]:
        """Stands at each value of the object that starts here, and gives its key. The caller takes it."""
        for event, key in self._events:
            if event == "end_map":
                return
            self.event, self._scalar = next(self._events)
            yield key

    def take(self) -> Any:
        return _value(self._events, self.event, self._scalar, DEEPEST)


def _value(events: Iterator[tuple[str, Any]], event: str, scalar: Any, levels: int) -> Any:
    if event != "start_map" and event != "start_array":
        return scalar
    if not levels:
        raise CardDataError(f"its JSON is nested over {DEEPEST} deep")
    items = []
    for inner, value in events:
        if inner == "end_map" or inner == "end_array":
            break
        items.append(value if inner == "map_key" or inner == "string" else _value(events, inner, value, levels - 1))
    return items if event == "start_array" else dict(zip(items[::2], items[1::2], strict=True))
