from __future__ import annotations

from copy import copy
from typing import Final

from events.values import Traits
from server.rules.model.abilities import Ability, Keyword, Protection
from server.rules.model.mana_abilities import ManaAbility

PERMANENT_TYPES: Final = frozenset({"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"})

# 305.6
BASIC_LAND_MANA: Final = {
    land_type: ManaAbility((mana,))
    for land_type, mana in {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}.items()
}


class Characteristics:
    """An object as the layers leave it. Those of a printed face are shared, so change only a `copy`."""

    __slots__ = (
        "abilities",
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
        self.set_abilities(abilities)
        self.keywords |= frozenset(traits.keywords)

    def set_abilities(self, abilities: tuple[Ability, ...]) -> None:
        self.abilities = abilities
        self.keywords: frozenset[str] = frozenset(each.name for each in abilities if isinstance(each, Keyword))
        self.parts = tuple(
            part for each in abilities for part in (each.parts if isinstance(each, Keyword) else (each,))
        )
        self.mana_abilities = tuple(part for part in self.parts if isinstance(part, ManaAbility))
        self.protections = tuple(part for part in self.parts if isinstance(part, Protection))

    def copy(self) -> Characteristics:
        return copy(self)

    @property
    def is_permanent(self) -> bool:
        return not PERMANENT_TYPES.isdisjoint(self.types)

    def as_traits(self, gained: tuple[str, ...] = ()) -> Traits:
        # 208.3: a noncreature permanent has no power or toughness.
        creature = "Creature" in self.types
        return Traits(
            self.name,
            self.mana_cost,
            self.colors,
            self.supertypes,
            self.types,
            self.subtypes,
            self.power if creature else None,
            self.toughness if creature else None,
            self.loyalty,
            tuple(dict.fromkeys(each.label for each in self.abilities if isinstance(each, Keyword))),
            self.restrictions,
            gained,
        )
