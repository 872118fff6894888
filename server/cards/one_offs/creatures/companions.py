"""What each companion asks of the starting deck."""

import re
from collections.abc import Callable, Sequence
from typing import Final

from server.cards.keywords.companion import companion
from server.cards.one_offs.index import one_off
from server.rules.actions.companions import DeckCondition
from server.rules.core.model.abilities import Activated
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.words import Words

_BEASTS: Final = frozenset({"Beast", "Cat", "Dinosaur", "Elemental", "Nightmare"})


def _is_land(card: Characteristics) -> bool:
    return "Land" in card.types


def _repeats_no_symbol(card: Characteristics) -> bool:
    symbols = re.findall(r"\{[^{}]+\}", card.mana_cost)
    return len(symbols) == len(set(symbols))


def _can_be_activated(card: Characteristics) -> bool:
    return bool(card.mana_abilities) or any(isinstance(part, Activated) for part in card.parts)


# A node holds only data, so each goes by its words.
_OF_EACH_CARD: Final[dict[str, Callable[[Characteristics], bool]]] = {
    "no permanent card with mana value above 2": lambda card: not card.is_permanent or card.mana_value <= 2,
    "no nonland card with mana value below 3": lambda card: _is_land(card) or card.mana_value >= 3,
    "no card with an odd mana value": lambda card: card.mana_value % 2 == 0,
    "no nonland card with an even mana value": lambda card: _is_land(card) or card.mana_value % 2 == 1,
    "no creatures but Beasts, Cats, Dinosaurs, Elementals and Nightmares": lambda card: (
        "Creature" not in card.types or not _BEASTS.isdisjoint(card.subtypes)
    ),
    "no card whose mana cost repeats a symbol": _repeats_no_symbol,
    "no permanent card without an activated ability": lambda card: not card.is_permanent or _can_be_activated(card),
}


class _DeckHas(DeckCondition, frozen=True):
    what: str

    def holds(self, deck: Sequence[Characteristics], least_cards: int) -> bool:
        return all(map(_OF_EACH_CARD[self.what], deck))

    def describe(self, words: Words) -> str:
        return f"your starting deck has {self.what}"


class _Oversized(DeckCondition, frozen=True):
    by: int

    def holds(self, deck: Sequence[Characteristics], least_cards: int) -> bool:
        return len(deck) >= least_cards + self.by

    def describe(self, words: Words) -> str:
        return f"your starting deck is {self.by} or more cards larger than it must be"


class _OfOneType(DeckCondition, frozen=True):
    def holds(self, deck: Sequence[Characteristics], least_cards: int) -> bool:
        types = [set(card.types) for card in deck if not _is_land(card)]
        return not types or bool(set.intersection(*types))

    def describe(self, words: Words) -> str:
        return "all nonland cards of your starting deck have one card type in common"


class _WithoutNamesakes(DeckCondition, frozen=True):
    def holds(self, deck: Sequence[Characteristics], least_cards: int) -> bool:
        names = [name for card in deck if not _is_land(card) for name in card.name.split(" // ")]
        return len(names) == len(set(names))

    def describe(self, words: Words) -> str:
        return "no two nonland cards of your starting deck share a name"


_CHEAP, _DEAR, _EVEN, _ODD, _WILD, _VARIED, _ACTIVE = map(_DeckHas, _OF_EACH_CARD)

one_off("Lurrus of the Dream-Den", "4cc4e1504c78", companion(_CHEAP))
one_off("Keruga, the Macrosage", "476abf5b9304", companion(_DEAR))
one_off("Gyruda, Doom of Depths", "44015d1c5412", companion(_EVEN))
one_off("Obosh, the Preypiercer", "efd4bda64be0", companion(_ODD))
one_off("Kaheera, the Orphanguard", "86ddc9fcfe26", companion(_WILD))
one_off("Jegantha, the Wellspring", "ace6ef150f90", companion(_VARIED))
one_off("Zirda, the Dawnwaker", "10c7c47226f6", companion(_ACTIVE))
one_off("Yorion, Sky Nomad", "854d7f7d4080", companion(_Oversized(20)))
one_off("Umori, the Collector", "7c789ce0e69a", companion(_OfOneType()))
one_off("Lutri, the Spellchaser", "2b8bd6d09eed", companion(_WithoutNamesakes()))
