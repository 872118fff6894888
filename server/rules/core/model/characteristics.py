"""109.3: an object's characteristics."""

from __future__ import annotations

from collections.abc import Container
from operator import attrgetter
from typing import Final

from events.values import Traits
from server.rules.core.model.abilities import Ability, Continuous, Keyword, Protection, Scope
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.object_rules import Held
from server.rules.core.model.parts import Layer, Modification
from server.rules.core.subtypes import CREATURE_TYPES

PERMANENT_TYPES: Final = frozenset({"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"})

# 305.6
BASIC_LAND_MANA: Final = {
    land_type: ManaAbility((mana,))
    for land_type, mana in {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}.items()
}

# Among subtypes it stands before all the other creature types, which the log leaves out.
EVERY_CREATURE_TYPE: Final = "every creature type"
_CREATURE_TYPES: Final = tuple(sorted(CREATURE_TYPES))


def without_keywords(abilities: tuple[Ability, ...], names: Container[str]) -> tuple[Ability, ...]:
    """702.11e: "hexproof from" is a hexproof ability."""
    return tuple(e for e in abilities if not (isinstance(e, Keyword) and e.name.removesuffix(" from") in names))


class DefinesCard(Ability, frozen=True):
    """604.3: it fixes a characteristic in every zone, before any other effect can (613.3)."""

    @property
    def scope(self) -> Scope:
        return "itself"

    def define(self, traits: Characteristics) -> None:
        raise NotImplementedError


class Characteristics:
    """An object as the layers leave it. Those of a printed face are shared, so change only a `copy`.

    `stars` define a printed power or toughness. `shows_stats` is for a noncreature card that has them printed.
    `spared` has each protection that leaves an Aura attached, with that Aura's id, or None for any Aura (702.16n).
    """

    __slots__ = (
        "abilities",
        "barred",
        "colors",
        "controller",
        "keywords",
        "loyalty",
        "mana_abilities",
        "mana_cost",
        "mana_value",
        "name",
        "parts",
        "power",
        "protections",
        "restrictions",
        "rules",
        "shows_stats",
        "spared",
        "stars",
        "subtypes",
        "supertypes",
        "toughness",
        "types",
    )

    def __init__(self, traits: Traits, mana_value: int, abilities: tuple[Ability, ...] = ()) -> None:
        self.name = traits.name
        self.mana_cost = traits.mana_cost
        self.mana_value = mana_value
        self.colors = traits.colors
        self.supertypes = traits.supertypes
        self.types = traits.types
        self.subtypes = traits.subtypes
        self.power = traits.power or 0
        self.toughness = traits.toughness or 0
        self.loyalty = traits.loyalty
        self.restrictions = traits.restrictions
        self.controller: int | None = None
        self.spared: tuple[tuple[Protection, int | None], ...] = ()
        # 113.11: the keywords that it can't have.
        self.barred: frozenset[str] = frozenset()
        self.set_abilities(abilities)
        self.keywords |= frozenset(traits.keywords)
        self.rules: tuple[Held, ...] = ()
        self.shows_stats = traits.power is not None
        self.stars: tuple[Modification, ...] = ()
        if EVERY_CREATURE_TYPE in traits.restrictions:
            self.add_every_creature_type()
        for part in self.parts:
            if isinstance(part, DefinesCard):
                part.define(self)
            elif isinstance(part, Continuous) and Layer.DEFINE_STATS in part.layers:
                self.stars += part.modifications

    def add_every_creature_type(self) -> None:
        self.subtypes = tuple(dict.fromkeys((*self.subtypes, EVERY_CREATURE_TYPE, *_CREATURE_TYPES)))

    def set_abilities(self, abilities: tuple[Ability, ...]) -> None:
        self.abilities = abilities = without_keywords(abilities, self.barred) if self.barred else abilities
        self.keywords: frozenset[str] = frozenset(each.name for each in abilities if isinstance(each, Keyword))
        self.parts = tuple(
            part for each in abilities for part in (each.parts if isinstance(each, Keyword) else (each,))
        )
        self.mana_abilities = tuple(part for part in self.parts if isinstance(part, ManaAbility))
        self.protections = tuple(part for part in self.parts if isinstance(part, Protection))
        if self.spared:
            self.spared = tuple(each for each in self.spared if each[0] in self.protections)

    def copy(self) -> Characteristics:
        twin = Characteristics.__new__(Characteristics)
        for name, value in zip(self.__slots__, _EVERYTHING(self), strict=True):
            setattr(twin, name, value)
        return twin

    def same_as(self, other: Characteristics) -> bool:
        return bool(_SHOWN(self) == _SHOWN(other))

    @property
    def is_permanent(self) -> bool:
        return not PERMANENT_TYPES.isdisjoint(self.types)

    def as_traits(self, gained: tuple[str, ...] = ()) -> Traits:
        has_stats = "Creature" in self.types or self.shows_stats
        subtypes, restrictions = self.subtypes, self.restrictions
        if EVERY_CREATURE_TYPE in subtypes:
            place = subtypes.index(EVERY_CREATURE_TYPE)
            subtypes = (*subtypes[:place], *(each for each in subtypes[place + 1 :] if each not in CREATURE_TYPES))
            restrictions = tuple(dict.fromkeys((EVERY_CREATURE_TYPE, *restrictions)))
        return Traits(
            self.name,
            self.mana_cost,
            self.colors,
            self.supertypes,
            self.types,
            subtypes,
            self.power if has_stats else None,
            self.toughness if has_stats else None,
            self.loyalty,
            tuple(dict.fromkeys(each.label for each in self.abilities if isinstance(each, Keyword))),
            restrictions,
            gained,
        )


_EVERYTHING: Final = attrgetter(*Characteristics.__slots__)
# Rules are held with contexts that are new each time, and their words are among the restrictions.
_SHOWN: Final = attrgetter(*(name for name in Characteristics.__slots__ if name != "rules"))
