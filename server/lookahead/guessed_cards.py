"""A guess at the rest of an opponent's deck, from the cards of theirs that have been seen."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Final, TypeVar

from events.values import Traits

T = TypeVar("T")

_LAND_SHARE: Final = 0.4
_MOST_COPIES: Final = 4
_BASICS: Final = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}
# Built-in cards, for those that have not been seen.
STAND_INS: Final = {
    "W": ("Thraben Inspector", "White Knight", "Student of Ojutai", "Serra Angel"),
    "U": ("Elusive Spellfist", "Updraft Elemental", "Ancient Carp"),
    "B": ("Black Knight", "Vampire Nighthawk", "Gravedigger"),
    "R": ("Shock", "Kird Ape", "Gray Ogre", "Boggart Brute"),
    "G": ("Llanowar Elves", "Grizzly Bears", "Giant Spider", "Colossal Dreadmaw"),
}


def shuffled(items: Sequence[T], chance: Random) -> list[T]:
    """Of the module's methods, only `random` is promised to give the same numbers in every Python."""
    return sorted(items, key=lambda _: chance.random())


def guess_cards(seen: Sequence[tuple[str, Traits]], count: int, chance: Random, *, singleton: bool) -> list[str]:
    """Basic lands, further copies of the spells that were seen, and stand-ins of their colors, in a random order."""
    letters = {letter for _, traits in seen for letter in traits.colors}
    letters.update(letter for letter, basic in _BASICS.items() if any(basic in each.subtypes for _, each in seen))
    colors = sorted(letters or shuffled(list(_BASICS), chance)[:2])
    spells = Counter(sorted(name for name, traits in seen if "Land" not in traits.types))
    lands = min(count, max(count // 4, round(_LAND_SHARE * (count + len(seen))) - len(seen) + spells.total()))
    copies = [] if singleton else [name for name, times in spells.items() for _ in range(_MOST_COPIES - times)]
    stand_ins = [name for color in colors for name in STAND_INS[color]]
    names = [_BASICS[colors[place % len(colors)]] for place in range(lands)]
    names += shuffled(copies, chance)[: count - lands]
    names += (stand_ins[int(chance.random() * len(stand_ins))] for _ in range(count - len(names)))
    return shuffled(names, chance)
