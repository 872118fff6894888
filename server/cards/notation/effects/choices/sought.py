"""Descriptions by which cards are searched for."""

from typing import ClassVar

from events.state import GameObject
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.words.english import listed
from server.rules.core.context import Context
from server.rules.core.model.characteristics import BASIC_LAND_MANA
from server.rules.core.model.parts import Layer
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class WithManaCost(Suffix, frozen=True):
    """202.1b: a card with no mana cost has none of these, though its mana value is 0."""

    sight: ClassVar[Sight] = Sight.STATE
    costs: tuple[str, ...]

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.game.traits(each).mana_cost in self.costs

    def describe(self, words: Words) -> str:
        return f"with mana cost {listed(self.costs, 'or')}"


class WithBasicLandType(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.TYPE})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return not BASIC_LAND_MANA.keys().isdisjoint(ctx.game.traits(each).subtypes)

    def describe(self, words: Words) -> str:
        return "with a basic land type"


class WithAnAdventure(Suffix, frozen=True):
    """715.2a."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        faces = ctx.game.definition(each.definition).faces
        return any("Adventure" in face.traits.subtypes for face in faces[1:])

    def describe(self, words: Words) -> str:
        return "with an Adventure"
