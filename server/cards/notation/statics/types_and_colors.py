"""205.1, 305.7: modifications that set or add types and colors."""

import re
from collections.abc import Iterable
from typing import ClassVar, Final

from events.values import Bound
from server.cards.notation.effects.linked_choices import COLOR_LETTERS, choose_word
from server.cards.notation.words.english import agreeing, color_names, indefinite, pluralised
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.characteristics import BASIC_LAND_MANA, EVERY_CREATURE_TYPE, Characteristics
from server.rules.core.model.parts import Intent, Layer, Modification
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.core.subtypes import ARTIFACT_TYPES, CREATURE_TYPES, ENCHANTMENT_TYPES, LAND_TYPES, PLANESWALKER_TYPES

_OF_CREATURES: Final = CREATURE_TYPES | {EVERY_CREATURE_TYPE}
_SUBTYPES_OF: Final = {
    "Artifact": ARTIFACT_TYPES,
    "Creature": _OF_CREATURES,
    "Enchantment": ENCHANTMENT_TYPES,
    "Kindred": _OF_CREATURES,
    "Land": LAND_TYPES,
    "Planeswalker": PLANESWALKER_TYPES,
}


def _fitting(subtypes: Iterable[str], types: tuple[str, ...]) -> tuple[str, ...]:
    """205.3d: an object can't have a subtype that belongs to none of its types."""
    return tuple(each for each in subtypes if any(each in _SUBTYPES_OF.get(kind, ()) for kind in types))


def add_subtypes(traits: Characteristics, subtypes: Iterable[str]) -> None:
    new = tuple(each for each in _fitting(subtypes, traits.types) if each not in traits.subtypes)
    traits.subtypes += new
    # 305.6
    if mana := tuple(BASIC_LAND_MANA[each] for each in new if each in BASIC_LAND_MANA):
        traits.set_abilities(traits.abilities + mana)


def _set_land_types(traits: Characteristics, subtypes: Iterable[str]) -> None:
    """305.7. No effect has granted it an ability yet, so all that it has come from its own text and types."""
    if "Land" in traits.types:
        traits.subtypes = tuple(each for each in traits.subtypes if each not in LAND_TYPES)
        traits.set_abilities(())
        add_subtypes(traits, subtypes)


def being(kind: str, plural: bool) -> str:
    return f"are {pluralised(kind)}" if plural else f"is {indefinite(kind)}"


class Becoming(Modification, frozen=True):
    """One that says what an object "is", and so what it "becomes"."""

    def change(self, words: Words, plural: bool) -> str:
        return re.sub(r"^(is|are) (?!not )", f"{agreeing('become', plural)} ", self.predicate(words, plural))


class TypeChange(Becoming, frozen=True):
    layer: ClassVar[Layer] = Layer.TYPE


class AddTypes(Becoming, frozen=True):
    layer: ClassVar[Layer] = Layer.TYPE
    types: tuple[str, ...]
    subtypes: tuple[str, ...] = ()

    @property
    def commutes(self) -> bool:
        return True

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.types = tuple(dict.fromkeys(traits.types + self.types))
        add_subtypes(traits, self.subtypes)

    def predicate(self, words: Words, plural: bool) -> str:
        kind = " ".join([*self.subtypes, *(each.lower() for each in self.types)])
        every = not self.types and set(self.subtypes) == set(BASIC_LAND_MANA)
        claim = f"{agreeing('are', plural)} every basic land type" if every else being(kind, plural)
        return f"{claim} in addition to {'their' if plural else 'its'} other types"


class SetTypes(TypeChange, frozen=True):
    """205.1a: the subtypes of the card types that it loses go with them."""

    types: tuple[str, ...]

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        lost = [BASIC_LAND_MANA.get(each) for each in traits.subtypes if "Land" not in self.types]
        traits.types, traits.subtypes = self.types, _fitting(traits.subtypes, self.types)
        traits.set_abilities(tuple(each for each in traits.abilities if each not in lost))

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{being(' '.join(self.types).lower(), plural)} (and no other card type)"


class StopsBeingCreature(TypeChange, frozen=True):
    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.types = tuple(each for each in traits.types if each != "Creature")
        traits.subtypes = _fitting(traits.subtypes, traits.types)

    def predicate(self, words: Words, plural: bool) -> str:
        return "are not creatures" if plural else "is not a creature"


class SetCreatureTypes(TypeChange, frozen=True):
    subtypes: tuple[str, ...]

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.subtypes = tuple(each for each in traits.subtypes if each not in _OF_CREATURES)
        add_subtypes(traits, self.subtypes)

    def predicate(self, words: Words, plural: bool) -> str:
        if not self.subtypes:
            return f"{agreeing('have', plural)} no creature type"
        return f"{being(' '.join(self.subtypes), plural)} (and no other creature type)"


class EveryCreatureType(TypeChange, frozen=True):
    @property
    def commutes(self) -> bool:
        return True

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        if "Creature" in traits.types or "Kindred" in traits.types:
            traits.add_every_creature_type()

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} every creature type"


class SetLandTypes(TypeChange, frozen=True):
    removes_abilities: ClassVar[bool] = True
    subtypes: tuple[str, ...]

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        _set_land_types(traits, self.subtypes)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{being(' '.join(self.subtypes), plural)} (with no other land type or printed ability)"

    @property
    def intent(self) -> Intent:
        return "harm"


class ChosenBasicLandType(TypeChange, frozen=True):
    """The type is chosen as the effect begins."""

    removes_abilities: ClassVar[bool] = True
    in_addition: bool

    def lock(self, ctx: Context) -> Play[Bound]:
        return (yield from choose_word(ctx, "basic land type"))

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        (add_subtypes if self.in_addition else _set_land_types)(traits, [str(measured)])

    def predicate(self, words: Words, plural: bool) -> str:
        how = f"in addition to {'their' if plural else 'its'} other types"
        how = how if self.in_addition else "(with no other land type or printed ability)"
        return f"{agreeing('have', plural)} the basic land type of your choice {how}"

    def change(self, words: Words, plural: bool) -> str:
        return f"{agreeing('become', plural)} {self.predicate(words, plural).partition(' ')[2]}"


class AddSupertype(TypeChange, frozen=True):
    supertype: str

    @property
    def commutes(self) -> bool:
        return True

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.supertypes = tuple(dict.fromkeys((*traits.supertypes, self.supertype)))

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} {self.supertype.lower()}"


class RemoveSupertype(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.TYPE
    supertype: str

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.supertypes = tuple(each for each in traits.supertypes if each != self.supertype)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} not {self.supertype.lower()}"


class SetColors(Becoming, frozen=True):
    layer: ClassVar[Layer] = Layer.COLOR
    colors: str

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.colors = self.colors

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} {color_names(self.colors)}"


class AddColors(Becoming, frozen=True):
    layer: ClassVar[Layer] = Layer.COLOR
    colors: str

    @property
    def commutes(self) -> bool:
        return True

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.colors = "".join(each for each in COLORS if each in traits.colors + self.colors)

    def predicate(self, words: Words, plural: bool) -> str:
        others = f"{'their' if plural else 'its'} other colors"
        return f"{agreeing('are', plural)} {color_names(self.colors)} in addition to {others}"


class ColorOfYourChoice(Becoming, frozen=True):
    """The color is chosen as the effect begins."""

    layer: ClassVar[Layer] = Layer.COLOR

    def lock(self, ctx: Context) -> Play[Bound]:
        return COLOR_LETTERS[(yield from choose_word(ctx, "color"))]

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.colors = str(measured)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} the color of your choice"
