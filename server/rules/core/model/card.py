"""108, 2xx: a card and its faces, as they are printed."""

from __future__ import annotations

from collections import Counter
from functools import cached_property, reduce
from itertools import groupby
from operator import or_
from typing import Literal

from events.values import PrintedCard, PrintedFace, Traits
from server.rules.core.mana_symbols import parse_mana
from server.rules.core.model.abilities import Ability, Enchant, Keyword, Resolving, Spell
from server.rules.core.model.casting_terms import AlternativeCost
from server.rules.core.model.characteristics import BASIC_LAND_MANA, Characteristics
from server.rules.core.model.copying import TakesText
from server.rules.core.model.costs import Cost
from server.rules.core.model.node import Node
from server.rules.core.model.parts import CountsHand, CountsMana, Modal
from server.rules.core.model.rule_changes import FlashPermission
from server.rules.core.model.words import Words

Layout = Literal[
    "normal",
    "split",
    "transform",
    "adventure",
    "modal_dfc",
    "prototype",
    "bestow",
    "prepare",
    "room",
    "flip",
    "meld",
    "mutate",
    "token",
    "emblem",
]
_SUBTYPES_THAT_NAME_IT = ("Aura", "Equipment", "Saga", "Spacecraft", "Vehicle")
_TYPES_THAT_NAME_IT = ("Creature", "Land", "Artifact", "Enchantment")


class Face(Node, frozen=True):
    """`mana_value` is given only where it is not that of the face's own cost (712.8e).

    A face that has the name of another is told apart, as it is cast, by the keyword `cast_with`.
    """

    traits: Traits
    abilities: tuple[Ability, ...] = ()
    mana_value: int | None = None
    cast_with: str = ""

    @cached_property
    def characteristics(self) -> Characteristics:
        intrinsic = tuple(BASIC_LAND_MANA[each] for each in self.traits.subtypes if each in BASIC_LAND_MANA)
        mana_value = parse_mana(self.traits.mana_cost).value if self.mana_value is None else self.mana_value
        return Characteristics(self.traits, mana_value, intrinsic + self.abilities)

    @cached_property
    def cost(self) -> Cost | None:
        """118.6: having no mana cost is not the same as costing {0}."""
        return Cost(self.traits.mana_cost) if self.traits.mana_cost else None

    @cached_property
    def spell(self) -> Resolving | None:
        return next((each for each in self.characteristics.parts if isinstance(each, Spell | Enchant)), None)

    @cached_property
    def own_terms(self) -> tuple[Ability, ...]:
        return tuple(each for each in self.characteristics.parts if each.scope == "itself")

    @cached_property
    def takes_text(self) -> TakesText | None:
        return next((each for each in self.abilities if isinstance(each, TakesText)), None)

    @cached_property
    def active_zones(self) -> frozenset[str]:
        return frozenset(each.scope for each in self.characteristics.parts if each.slots)

    @cached_property
    def wished_mana(self) -> str:
        """The mana that its text rewards spending on it."""
        wishes = (Counter(node.wish) for node in self.walk(stop_at=Card) if isinstance(node, CountsMana))
        return "".join(reduce(or_, wishes, Counter[str]()).elements())

    @cached_property
    def is_land(self) -> bool:
        return "Land" in self.traits.types

    @cached_property
    def has_instant_timing(self) -> bool:
        return "Instant" in self.traits.types or "flash" in self.characteristics.keywords

    def words(self) -> Words:
        return Words(self.itself)

    @cached_property
    def itself(self) -> str:
        """What its own text calls it."""
        traits = self.traits
        noun: str | None = next((each for each in _SUBTYPES_THAT_NAME_IT if each in traits.subtypes), None)
        noun = noun or next((each.lower() for each in _TYPES_THAT_NAME_IT if each in traits.types), None)
        return f"this {noun}" if noun and "Legendary" not in traits.supertypes else traits.name

    @cached_property
    def text(self) -> str:
        lines = []
        for bare, run in groupby(self.characteristics.abilities, _is_bare_keyword):
            texts = [text for ability in run if (text := ability.describe(self.words()))]
            lines += [", ".join(texts).capitalize()] if bare else texts
        return "\n".join(lines)


def _is_bare_keyword(ability: Ability) -> bool:
    return isinstance(ability, Keyword) and not ability.parts and not ability.detail


class Card(Node, frozen=True):
    """A card, token or emblem. A split card's first face is the whole card, as it is off the stack (709.4)."""

    name: str
    faces: tuple[Face, ...]
    layout: Layout = "normal"

    @cached_property
    def playable_faces(self) -> tuple[tuple[int, Face], ...]:
        numbered = tuple(enumerate(self.faces))
        if self.layout in ("adventure", "modal_dfc", "prototype"):
            return numbered
        if self.layout == "room":
            return numbered[1:3]
        return numbered[1:] if self.layout == "split" else numbered[:1]

    @cached_property
    def plain_face(self) -> Face | None:
        """Its one face, if that is a land or costs a fixed amount of plain mana, and has no terms of its own."""
        face, cost = self.faces[0], self.faces[0].cost
        if self.playable_faces != ((0, face),) or face.own_terms or face.cast_with:
            return None
        if any(isinstance(each, CountsHand) or (isinstance(each, Modal) and not each.plain) for each in face.walk()):
            return None
        return face if face.is_land or (cost is not None and cost.plain_mana and not cost.has_x) else None

    @cached_property
    def may_have_instant_timing(self) -> bool:
        faces = [face for _, face in self.playable_faces]
        own_terms = (term for face in faces for term in face.own_terms)
        return any(face.has_instant_timing for face in faces) or any(
            isinstance(term, FlashPermission) or (isinstance(term, AlternativeCost) and term.instant)
            for term in own_terms
        )

    @cached_property
    def least_mana(self) -> int:
        """It cannot be played from a hand for less, unless some other card changes its cost."""
        faces = [face for _, face in self.playable_faces]
        if any(face.is_land or face.own_terms for face in faces):
            return 0
        costs = [parse_mana(face.traits.mana_cost) for face in faces]
        return min(cost.generic + len(cost.pips) + len(cost.or_two) for cost in costs)

    @cached_property
    def printed(self) -> PrintedCard:
        faces = tuple(PrintedFace(face.characteristics.as_traits(), face.text) for face in self.faces)
        return PrintedCard(self.name, faces, self.layout)
