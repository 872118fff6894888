"""What each format asks of a deck."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from server.cards.imported.card_finder import Known
from server.cards.pool import POOL
from server.rules.variants import variant_of

# What the server takes in any format, main deck and sideboard together.
MOST_CARDS: Final = 1000
# Every listed table's allow and ban lists go to everyone in the lobby.
LONGEST_LIST: Final = 30

_NUMBERS: Final = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_OWN_LIMIT: Final = re.compile(rf"A deck can have (?:any number of|(?:up to|only) ({'|'.join(_NUMBERS)})) cards? named")


class Format(NamedTuple):
    """A limit that is None does not apply. `legalities` is the name under which an import lists its cards."""

    most_copies: int | None = None
    most_sideboard: int | None = None
    legalities: str | None = None
    most_seats: int | None = None


_CONSTRUCTED: Final = Format(most_copies=4, most_sideboard=15)
FORMATS: Final = {
    "freeform": Format(),
    "constructed": _CONSTRUCTED,
    **{
        name: _CONSTRUCTED._replace(legalities=name)
        for name in ("pauper", "standard", "pioneer", "modern", "legacy", "vintage", "premodern")
    },
    # Their one card outside the deck is a companion.
    "commander": Format(most_copies=1, most_sideboard=1, legalities="commander"),
    "duel-commander": Format(most_copies=1, most_sideboard=1, legalities="duel", most_seats=2),
}


class DeckRules(NamedTuple):
    """What a table asks of a deck. `allow` and `ban` are full English names."""

    format: str = "freeform"
    allow: tuple[str, ...] = ()
    ban: tuple[str, ...] = ()
    single_game: bool = True
    checks_legalities: bool = True
    by_hand: bool = False

    @property
    def has_commanders(self) -> bool:
        return bool(variant_of(self.format).roles)

    @property
    def needs_import(self) -> bool:
        """Commander takes any built-in card that no import says anything of, so that a newcomer can play it."""
        return self.checks_legalities and FORMATS[self.format].legalities is not None and not self.has_commanders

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

    def bars_as_commander(self, card: Known) -> str | None:
        """Where each card is alone of its name, the data's word for this is "restricted"."""
        restricted = self._status(card) == "restricted"
        return f"{card.name} is banned as a commander in {self.format}." if restricted else None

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
        least = variant_of(format).least_cards
        if self.has_commanders and main != least:
            yield f"{format} needs exactly {least} cards, commanders included, and this has {main}."
        elif main < least:
            yield f"{format} needs at least {least} cards in the main deck, and this has {main}."
        if limits.most_sideboard is not None and sideboard > limits.most_sideboard:
            yield f"{format} allows at most {limits.most_sideboard} cards in the sideboard, and this has {sideboard}."
        if main + sideboard > MOST_CARDS:
            yield f"a deck has at most {MOST_CARDS} cards, and this has {main + sideboard}."

    def too_many_seats(self, seats: int) -> str | None:
        most = FORMATS[self.format].most_seats
        return f"{self.format} is for {most} players, not {seats}." if most and seats > most else None

    def without_legalities(self) -> "DeckRules":
        """For a deck that was legal when it was registered, whatever has been imported since."""
        return self._replace(checks_legalities=False)

    def _status(self, card: Known) -> str | None:
        listed_as = FORMATS[self.format].legalities
        if card.name in self.allow or listed_as is None or not self.checks_legalities:
            return "legal"
        if card.legalities is None:
            return "legal" if card.oracle is None and not self.needs_import else None
        return card.legalities.get(listed_as, "not_legal")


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
