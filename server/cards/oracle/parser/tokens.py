"""A line of Oracle text as the words and marks that the grammar reads."""

import re
from functools import lru_cache
from typing import Final, NamedTuple

from server.cards.notation.words.english import pluralised
from server.rules.core.subtypes import SUBTYPES

_TOKEN: Final = re.compile(
    r"(?:\{[^{}]+\})+|[+-]?(?:\d+|X|\*)/[+-]?(?:\d+|X|\*)|\d+|Urza's|and/or|'s\b"
    r"|[^\W\d_]+(?:-[^\W\d_]+|'(?:t|ve|re|d)\b)*|\S"
)
_QUOTE: Final = re.compile(r'"([^"]*?)([.,]?)"')
_INNER_QUOTE: Final = re.compile(r"(?<= )'([A-Z{][^\"]*?)\.'")
_STATS: Final = re.compile(r"[+-]?[\dX*]+/[+-]?[\dX*]+")
_MANA: Final = re.compile(r"(?:\{(?:\d{1,3}|X|[WUBRGCS]|[WUBRGC2]/[WUBRG]|(?:[WUBRG]/){1,2}P)\})+")
_LONGEST_NUMBER: Final = 4

SINGULARS: Final = {pluralised(subtype): subtype for subtype in sorted(SUBTYPES)}
# Cards write these both with and without an ending.
_ALSO_PLURAL: Final = frozenset({"Djinn", "Efreet", "Ninja"})


class Token(NamedTuple):
    """`keys` are what it matches in a pattern: itself in lower case, and its classes, such as `#number`."""

    text: str
    keys: tuple[str, ...]


def split(text: str) -> list[str]:
    return _TOKEN.findall(text)


def tokenize(line: str) -> tuple[Token, ...]:
    """A quoted ability gets its own full stop, and the mark that English tucks inside the quotes moves out."""
    return tuple(_token(each) for each in split(_QUOTE.sub(r"“\1.”\2", _INNER_QUOTE.sub(r"“\1.”.", line))))


@lru_cache(maxsize=16384)
def _token(text: str) -> Token:
    classes = {
        "#number": text.isascii() and text.isdigit() and len(text) <= _LONGEST_NUMBER,
        "#mana": _MANA.fullmatch(text),
        "#symbols": text.startswith("{") and len(text) > 1,
        "#stats": _STATS.fullmatch(text) and len(text) <= 3 * _LONGEST_NUMBER,
        "#subtype": text in SUBTYPES,
        "#subtypes": text in SINGULARS or text in _ALSO_PLURAL,
        "#non-subtype": text[:4].lower() == "non-" and text[4:] in SUBTYPES,
        # Where a pattern spells out "it" or "its", a character's pronoun will do.
        **dict.fromkeys(("#it", "it"), text.lower() in ("it", "he", "she", "him", "her")),
        **dict.fromkeys(("#its", "its"), text.lower() in ("its", "his", "her")),
        "#word": text[0].isalpha(),
        "#capitalized": text[0].isupper(),
    }
    return Token(text, tuple(dict.fromkeys((text.lower(), *(name for name, fits in classes.items() if fits)))))
