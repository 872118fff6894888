"""The cards of a file, in whichever shape Scryfall or MTGJSON wrote it."""

import gzip
import zlib
from collections.abc import Iterator
from itertools import count
from typing import IO, Any, Final

import ijson
import msgspec

from server.cards.imported.errors import CardDataError
from server.cards.imported.json_stream import JsonStream, Unpacked
from server.cards.imported.mtgjson import MtgjsonFace, as_scryfall
from server.cards.imported.scryfall import ScryfallCard

SOURCES: Final = "a bulk file of Scryfall's or MTGJSON's AtomicCards, as JSON or JSON Lines, gzipped or not"
_LONGEST_FIRST_LINE: Final = 2**18
_decode: Final = msgspec.json.Decoder(ScryfallCard).decode


def read_cards(file: IO[bytes]) -> Iterator[ScryfallCard]:
    try:
        data = Unpacked(file)
        start = data.read(_LONGEST_FIRST_LINE).lstrip()
        data.rewind()
        if not start.startswith((b"{", b"[")):
            cause = "does not start as UTF-8 JSON (a zip, xz or bzip2 file must be unpacked)" if start else "is empty"
            raise CardDataError(f"it {cause}. Give {SOURCES}")
        yield from _lines(data) if _is_card(start.partition(b"\n")[0]) else _document(data)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise CardDataError("its gzip data is cut short or damaged. Download it again") from None
    except (ijson.JSONError, UnicodeError) as error:
        raise CardDataError(f"its JSON is cut short or malformed ({_first_line(error)})") from None


def _is_card(line: bytes) -> bool:
    try:
        _decode(line)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return False
    return True


def _lines(data: Unpacked) -> Iterator[ScryfallCard]:
    for number, line in enumerate(iter(data.readline, b""), 1):
        if not line.isspace():
            data.end_piece()
            try:
                yield _decode(line)
            except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                raise CardDataError(f"line {number} is not a card ({_first_line(error)})") from None


def _document(data: Unpacked) -> Iterator[ScryfallCard]:
    numbers = count(1)
    for key, value in _pieces(JsonStream(data)):
        place = f"record {next(numbers)}" if key is None else f'"{key[:100]}"'
        try:
            if key is None:
                yield msgspec.convert(value, ScryfallCard)
            elif _lists_cards(key, value):
                yield from as_scryfall(msgspec.convert(value, list[MtgjsonFace]))
            else:
                continue
        except msgspec.ValidationError as error:
            raise CardDataError(f"{place} is not a card ({_first_line(error)}). Give {SOURCES}") from None
        data.end_piece()


def _pieces(json: JsonStream) -> Iterator[tuple[str | None, Any]]:
    """Each of Scryfall's records, with no key, or each key of MTGJSON's `data` with its value."""
    for _ in json.items():
        if json.event != "start_map":
            yield from _records(json)
            continue
        fields, has_data = {}, False
        for key in json.members():
            if key != "data":
                fields[key] = json.take()
                continue
            has_data = True
            yield from ((name, json.take()) for name in json.members()) if json.event == "start_map" else _records(json)
        if not has_data:
            yield None, fields


def _records(json: JsonStream) -> Iterator[tuple[None, Any]]:
    for _ in json.items() if json.event == "start_array" else [None]:
        yield None, json.take()


def _lists_cards(key: str, value: Any) -> bool:
    """AtomicCards has a key for each card. A set's file has `cards`, among keys that start in lower case."""
    return isinstance(value, list) and (key == "cards" or not key[:1].islower())


def _first_line(error: Exception) -> str:
    cause = error.args[0] if error.args and isinstance(error, ijson.JSONError) else str(error)
    return str(cause.decode(errors="replace") if isinstance(cause, bytes) else cause).partition("\n")[0].rstrip(".")
