"""Finding a card, built in or imported, by any name that a person may type."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from events.values import DeckEntry, OracleCard
from server.cards.imported.records import ENGLISH, Legalities
from server.cards.imported.store import ImportedCards, Meaning
from server.cards.names import closest, plain, pool_names
from server.cards.oracle import Unsupported, compile_card
from server.cards.pool import POOL

_SLASHES: Final = re.compile("/+")
_MOST_PARTS: Final = 3


class Known(NamedTuple):
    """A card by its full English name. One that is built in has no `oracle`, and plays as the pool has it."""

    name: str
    oracle: OracleCard | None = None
    legalities: Legalities | None = None

    def refusal(self) -> Unsupported | None:
        if self.oracle is not None:
            try:
                compile_card(self.oracle)
            except Unsupported as reason:
                return reason
        return None


class CardFinder:
    """The `kept` cards are those of a match in progress, which no later import changes."""

    def __init__(self, imported: ImportedCards, kept: Iterable[DeckEntry] = ()) -> None:
        self.advice = imported.advice
        self._imported = imported
        self._kept = {entry.name: Known(entry.name, entry.oracle) for entry in kept}
        faces = ((face.name, name) for name, each in self._kept.items() if each.oracle for face in each.oracle.faces)
        self._kept_names = {plain(face): name for face, name in (*faces, *((name, name) for name in self._kept))}
        self._meanings: dict[str, list[Meaning]] = {}

    @property
    def translated(self) -> bool:
        return self._imported.has_translations()

    def knows(self, name: str) -> bool:
        return bool(self._meanings_of(name))

    def language_of(self, names: Iterable[str]) -> str:
        """The one that most of the names are in."""
        votes = Counter({ENGLISH: 0})
        for name in names:
            votes.update(sorted({each.language for each in self._meanings_of(name)}))
        return votes.most_common(1)[0][0]

    def candidates(self, name: str, language: str = ENGLISH) -> list[Known]:
        """Several only where a translation was given to more than one card."""
        meanings = self._meanings_of(name)
        for wanted in (language, ENGLISH):
            if own := [each for each in meanings if each.language == wanted]:
                meanings = own
                break
        names = dict.fromkeys(each.card for each in meanings if each.rank == meanings[0].rank)
        return [card for name in names if (card := self._known(name))]

    def english(self, name: str) -> Known | None:
        return next((self._known(each.card) for each in self._meanings_of(name) if each.language == ENGLISH), None)

    def hint(self, name: str) -> str:
        """A sentence to add to an error, if some card's name is nearly this one."""
        key = plain(name)
        nearby = self._imported.nearby(key)
        if self.advice:
            nearby = {each: card for each, card in nearby.items() if card in POOL} | pool_names().spellings
        return closest(key, nearby)

    def why_not(self, name: str, candidates: Sequence[Known], *, hint: bool = True) -> str:
        """For a name that has no candidate, or several."""
        if candidates:
            return f'"{name}" can be {" or ".join(each.name for each in candidates)}. Write its English name.'
        close = self.hint(name) if hint else ""
        if self.advice:
            return f'no supported card is named "{name}".{close} {self.advice}'
        return f'no card is named "{name}".{close}'

    def _known(self, name: str) -> Known | None:
        if name in self._kept:
            return self._kept[name]
        stored = self._imported.card(name)
        if name in POOL:
            return Known(name, None, None if stored is None else stored.legalities)
        return None if stored is None else Known(name, *stored)

    def _meanings_of(self, name: str) -> list[Meaning]:
        key = plain(name)
        if key not in self._meanings:
            self._meanings[key] = self._look_up(key) or self._in_parts(key)
        return self._meanings[key]

    def _look_up(self, key: str) -> list[Meaning]:
        # A translation can be imported without its card.
        meanings = [each for each in self._imported.meanings(key) if self._known(each.card)]
        own = self._kept_names.get(key) or pool_names().spellings.get(key)
        return meanings if own is None else [Meaning(own, ENGLISH, -1), *meanings]

    def _in_parts(self, key: str) -> list[Meaning]:
        """Names of one card with slashes between: a Japanese and an English one, or a reversible card's two sides."""
        first, *others = _SLASHES.split(key)
        if not 0 < len(others) < _MOST_PARTS:
            return []
        cards = [{each.card for each in self._look_up(part)} for part in others]
        return [each for each in self._look_up(first) if all(each.card in some for some in cards)]


class ImportedText:
    """Imported cards as a scenario looks them up."""

    def __init__(self, imported: ImportedCards) -> None:
        self._finder = CardFinder(imported)

    def hint(self, name: str) -> str:
        return self._finder.hint(name)

    def find(self, name: str) -> OracleCard | None:
        return next((card.oracle for card in self._finder.candidates(name)), None)
