"""Finding a card by its name as a person types it."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Final, Protocol

from events.values import OracleCard
from server.cards.pool import POOL
from server.rules.core.model.card import Card

_LOOKALIKES: Final = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc`\u00b4", "'")
    | dict.fromkeys('"\u201c\u201d\u201e', "")
    | dict.fromkeys("\u2010\u2011\u2013\u2014", "-")
    | {"æ": "ae", "œ": "oe"}
)
_SLASHES: Final = re.compile(r" ?/+ ?")
# Only Latin letters and the Cyrillic yo lose their marks: on kana and the short i, a mark makes another letter.
_ACCENTS: Final = re.compile("(?<=[a-z\u0435])[\u0300-\u036f]+")
_CLOSE_ENOUGH: Final = 0.75


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """What is left of a name without its letter case, accents, spacing, quotes, and style of apostrophes and slashes.

    Imported names are stored in this form, so a change here needs a new format of `cards.db`.
    """
    bare = name.casefold().translate(_LOOKALIKES)
    if not bare.isascii():
        letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", bare))
        bare = "".join(each for each in letters if unicodedata.category(each) not in ("Cf", "Cs"))
    return _SLASHES.sub("/", " ".join(bare.split()))


def closest(key: str, spellings: Mapping[str, str]) -> str:
    """A sentence to add to an error, if one of these plain names, each given with its card's, is nearly this one."""
    close = difflib.get_close_matches(key, spellings, n=1, cutoff=_CLOSE_ENOUGH)
    return f" Did you mean {spellings[close[0]]}?" if close else ""


class CardNames:
    """A card goes by its full name, or by that of any of its faces."""

    def __init__(self, cards: Mapping[str, Card]) -> None:
        self._cards = {plain(face.traits.name): card for card in cards.values() for face in card.faces}
        self._cards |= {plain(card.name): card for card in cards.values()}
        self.spellings = {key: card.name for key, card in self._cards.items()}

    def find(self, name: str) -> Card | None:
        return self._cards.get(plain(name))

    def hint(self, name: str) -> str:
        return closest(plain(name), self.spellings)


class OracleLookup(Protocol):
    def find(self, name: str) -> OracleCard | None: ...

    def hint(self, name: str) -> str: ...


class OracleIndex:
    """The text of some cards, held in memory."""

    def __init__(self, cards: Iterable[OracleCard]) -> None:
        cards = list(cards)
        self._cards = {plain(face.name): card for card in cards for face in card.faces}
        self._cards |= {plain(card.name): card for card in cards}

    def find(self, name: str) -> OracleCard | None:
        return self._cards.get(plain(name))

    def hint(self, name: str) -> str:
        return closest(plain(name), {key: card.name for key, card in self._cards.items()})


NO_CARDS: Final = OracleIndex(())


@cache
def pool_names() -> CardNames:
    return CardNames(POOL)
