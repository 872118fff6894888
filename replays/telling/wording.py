"""Reads `wording.en.yaml`, whose first lines explain its notation. The browser is served what is parsed here."""

import re
from functools import cache
from importlib.resources import files
from typing import Any, Final, Literal

import msgspec
from msgspec import Struct

from events.batches import EVENT_TYPES

# The way to a value. Each step is `.field` or `:formatter`, where the formatter may be a phrase.
Path = tuple[str, ...]
Reader = Literal["story", "log"]


class Slot(Struct, frozen=True):
    path: Path


class Stretch(Struct, frozen=True):
    """A part of a template. An `optional` one is left out if any of its slots is empty."""

    pieces: tuple[str | Slot, ...]
    optional: bool


class Condition(Struct, frozen=True):
    """The value is not empty, and also matches the regular expression or equals the other value, if one is given."""

    path: Path
    negated: bool
    matches: str | None = None
    equals: Path | None = None


class Case(Struct, frozen=True):
    conditions: tuple[Condition, ...]
    template: tuple[Stretch, ...]


Words = tuple[Case, ...]


class Entry(Struct, frozen=True):
    """`defaults` are those of the event's fields, which the browser is not sent."""

    line: Words
    card: Words
    ability: Words
    about: tuple[Path, ...]
    style: str
    defaults: dict[str, Any]


class Wording(Struct, frozen=True):
    events: dict[str, Entry]
    phrases: dict[str, Words]


_WrittenWords = str | dict[str, str]


class _WrittenEntry(Struct, forbid_unknown_fields=True):
    line: _WrittenWords = ""
    card: _WrittenWords = ""
    ability: _WrittenWords = ""
    about: tuple[str, ...] = ("object",)
    style: str = ""


class _WrittenMark(Struct, forbid_unknown_fields=True):
    note: str = ""
    gained: str = ""
    lost: str = ""


class _File(Struct, forbid_unknown_fields=True):
    events: dict[str, str | _WrittenEntry]
    marks: dict[str, Literal["bookkeeping"] | _WrittenMark]
    phrases: dict[str, _WrittenWords]


_STORY_OR_LOG: Final = re.compile(r"<(?P<story>[^|>]*)\|?(?P<log>[^>]*)>")
_CONDITION: Final = re.compile(r"(?P<no>no )?(?P<path>[\w.:]*?)(?:(?:^| )is (?P<not>not )?(?P<wanted>.+))?")


@cache
def wording(reader: Reader) -> Wording:
    written = msgspec.yaml.decode((files(__package__) / "wording.en.yaml").read_bytes(), type=_File)
    phrases = written.phrases | _mark_phrases(written)
    return Wording(
        {tag: _entry(tag, entry, reader) for tag, entry in written.events.items()},
        {name: _words(words, reader) for name, words in phrases.items()},
    )


def _mark_phrases(written: _File) -> dict[str, _WrittenWords]:
    marks = {names: _WrittenMark() if isinstance(mark, str) else mark for names, mark in written.marks.items()}
    return {
        f"mark_{use}": {f"mark is {names}": getattr(mark, use) for names, mark in marks.items()}
        for use in _WrittenMark.__struct_fields__
    }


def _entry(tag: str, written: str | _WrittenEntry, reader: Reader) -> Entry:
    if isinstance(written, str):
        written = _WrittenEntry("" if written == "bookkeeping" else written)
    line, card, ability = (_words(words, reader) for words in (written.line, written.card, written.ability))
    return Entry(line, card, ability, tuple(map(_path, written.about)), written.style, _defaults(tag))


def _defaults(tag: str) -> dict[str, Any]:
    kind = {kind.__struct_config__.tag: kind for kind in EVENT_TYPES}[tag]
    return dict(zip(reversed(kind.__struct_fields__), reversed(kind.__struct_defaults__), strict=False))


def _words(written: _WrittenWords, reader: Reader) -> Words:
    if not written:
        return ()
    cases = {"else": written} if isinstance(written, str) else written
    return tuple(
        Case(() if when == "else" else tuple(map(_condition, when.split(", "))), _template(text, reader))
        for when, text in cases.items()
    )


def _condition(written: str) -> Condition:
    found = _CONDITION.fullmatch(written)
    if found is None:
        raise ValueError(f'"{written}" is not a condition')
    path, negated, wanted = _path(found["path"]), bool(found["no"] or found["not"]), found["wanted"]
    if wanted is None:
        return Condition(path, negated)
    if wanted.startswith("{"):
        return Condition(path, negated, equals=_path(wanted.strip("{}")))
    choices = (re.escape(choice).replace(r"\*", r"[\s\S]*") for choice in wanted.split(" | "))
    return Condition(path, negated, matches="|".join(choices))


def _template(written: str, reader: Reader) -> tuple[Stretch, ...]:
    stretches = re.split(r"\[(.*?)]", _STORY_OR_LOG.sub(lambda both: both[reader], written))
    return tuple(Stretch(_pieces(text), optional=place % 2 == 1) for place, text in enumerate(stretches) if text)


def _pieces(written: str) -> tuple[str | Slot, ...]:
    pieces = enumerate(re.split(r"\{(.*?)}", written))
    return tuple(Slot(_path(text)) if place % 2 else text for place, text in pieces if text or place % 2)


def _path(written: str) -> Path:
    return tuple(re.findall(r"[.:]\w+", f".{written}"))
