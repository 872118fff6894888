"""What each format asks of a deck."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from server.cards.imported.card_finder import Known
from server.cards.pool import POOL

# What the server takes in any format, main deck and sideboard together.
MOST_CARDS: Final = 1000
# Every listed table's allow and ban lists go to everyone in the lobby.
LONGEST_LIST: Final = 30

_NUMBERS: Final = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_OWN_LIMIT: Final = re.compile(rf"A deck can have (?:any number of|(?:up to|only) ({'|'.join(_NUMBERS)})) cards? named")


class Format(NamedTuple):
    """A limit that is None does not apply. One that `has_legalities` takes only the cards that an import lists."""

    least_main: int
    most_copies: int | None = None
    most_sideboard: int | None = None
    has_legalities: bool = False


_CONSTRUCTED: Final = Format(least_main=60, most_copies=4, most_sideboard=15)
FORMATS: Final = {
    "freeform": Format(least_main=40),
    "constructed": _CONSTRUCTED,
    "commander": Format(least_main=100, most_copies=1, most_sideboard=1),
    "duel-commander": Format(least_main=100, most_copies=1, most_sideboard=1),
    **dict.fromkeys(
        ("pauper", "standard", "pioneer", "modern", "legacy", "vintage", "premodern"),
        _CONSTRUCTED._replace(has_legalities=True),
    ),
}


class DeckRules(NamedTuple):
    """What a table asks of a deck. `allow` and `ban` are full English names."""

    format: str = "freeform"
    allow: tuple[str, ...] = ()
    ban: tuple[str, ...] = ()
    single_game: bool = True

    def bars(self, card: Known) -> str | None:
        """Why the card cannot be in a deck, if it cannot."""
        if card.name in self.ban:
            return f"{card.name} is banned at this table."
        status = self._status(card)
        if status is None:
            return f"the imported cards do not say whether {card.name} is legal in {self.format}. A table can allow it."
        if status in ("legal", "restricted"):
            return None
        if status == "banned":
            return f"{card.name} is banned in {self.format}."
        return f"{card.name} is not legal in {self.format}. A table can allow it."

    def too_many(self, card: Known, copies: int) -> str | None:
        """100.2a and 100.4a: `copies` are those of the main deck and the sideboard together."""
        if copies > 1 and self._status(card) == "restricted":
            return f"there are {copies} copies of {card.name}, which is restricted to one in {self.format}."
        most = FORMATS[self.format].most_copies
        if most is None or copies <= (most := _most_copies(card, most)):
            return None
        return f"there are {copies} copies of {card.name}, and at most {most} {'is' if most == 1 else 'are'} allowed."

    def wrong_sizes(self, main: int, sideboard: int) -> Iterator[str]:
        format, limits = self.format, FORMATS[self.format]
        if main < limits.least_main:
            yield f"{format} needs at least {limits.least_main} cards in the main deck, and this has {main}."
        if limits.most_sideboard is not None and sideboard > limits.most_sideboard:
            yield f"{format} allows at most {limits.most_sideboard} cards in the sideboard, and this has {sideboard}."
        if main + sideboard > MOST_CARDS:
            yield f"a deck has at most {MOST_CARDS} cards, and this has {main + sideboard}."

    def without_legalities(self) -> "DeckRules":
        """For a deck that was legal when it was registered, whatever has been imported since."""
        return self._replace(format="constructed") if FORMATS[self.format].has_legalities else self

    def _status(self, card: Known) -> str | None:
        if card.name in self.allow or not FORMATS[self.format].has_legalities:
            return "legal"
        return None if card.legalities is None else card.legalities.get(self.format, "not_legal")


def _most_copies(card: Known, usual: int) -> int:
    if card.oracle is None:
        built_in = POOL[card.name].faces[0]
        supertypes, text = built_in.traits.supertypes, built_in.text
    else:
        supertypes, text = tuple(card.oracle.faces[0].type_line.split()), card.oracle.faces[0].text
    if "Basic" in supertypes:
        return MOST_CARDS
    if own := _OWN_LIMIT.search(text):
        return _NUMBERS.index(own[1]) + 1 if own[1] else MOST_CARDS
    return usual
