"""607.2d, 608.2d: modifications that go by a choice, made for the source or as the effect begins."""

from typing import ClassVar

from events.state import GameObject
from events.values import Bound, Option
from server.cards.notation.effects.linked_choices import choose_word, chosen_color
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.statics.types_and_colors import (
    AddColors,
    AddTypes,
    Becoming,
    SetColors,
    SetCreatureTypes,
    SetLandTypes,
    TypeChange,
    add_subtypes,
)
from server.cards.notation.words.english import agreeing, listed
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.characteristics import BASIC_LAND_MANA, Characteristics
from server.rules.core.model.parts import Layer, Modification
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.linked_choices import chosen
from server.rules.layers.mana_value import mana_value


class GrantOneOf(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.ABILITY
    keywords: tuple[Keyword, ...]

    def lock(self, ctx: Context) -> Play[Bound]:
        ask: Ask[str] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose an ability")
        ask.outlives = lambda: True
        for each in self.keywords:
            ask.add(Option(each.label, "choose", value=each.label, text=each.label), each.label)
        return (yield from ask.one())

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.set_abilities((*traits.abilities, *(each for each in self.keywords if each.label == measured)))

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('gain', plural)} your choice of {listed([each.label for each in self.keywords], 'or')}"


class AlsoTheChosenType(TypeChange, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT

    def measure(self, ctx: Context) -> Bound:
        return chosen(ctx, "basic land type") or chosen(ctx, "creature type") or ""

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        add_subtypes(traits, [str(measured)])

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} the chosen type in addition to {'their' if plural else 'its'} other types"


class TheChosenType(AlsoTheChosenType, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    removes_abilities: ClassVar[bool] = True

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        if measured:
            (SetLandTypes if measured in BASIC_LAND_MANA else SetCreatureTypes)((str(measured),)).modify(traits, 0)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} the chosen type"


class CreatureTypeOfYourChoice(TypeChange, frozen=True):
    in_addition: bool = False

    def lock(self, ctx: Context) -> Play[Bound]:
        return (yield from choose_word(ctx, "creature type"))

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        (AddTypes((), (str(measured),)) if self.in_addition else SetCreatureTypes((str(measured),))).modify(traits, 0)

    def predicate(self, words: Words, plural: bool) -> str:
        how = f" in addition to {'their' if plural else 'its'} other types" * self.in_addition
        return f"{agreeing('are', plural)} the creature type of your choice{how}"


class TheChosenColor(Becoming, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    layer: ClassVar[Layer] = Layer.COLOR
    in_addition: bool = False

    def measure(self, ctx: Context) -> Bound:
        return chosen_color(ctx)

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        if measured:
            (AddColors if self.in_addition else SetColors)(str(measured)).modify(traits, 0)

    def predicate(self, words: Words, plural: bool) -> str:
        how = f" in addition to {'their' if plural else 'its'} other colors" * self.in_addition
        return f"{agreeing('are', plural)} the chosen color{how}"


class OfChosenParity(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return chosen(ctx, "parity") == ("even", "odd")[mana_value(ctx.game, each) % 2]

    def describe(self, words: Words) -> str:
        return "with a mana value of the chosen parity"
