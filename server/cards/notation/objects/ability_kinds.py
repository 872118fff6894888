"""Filters on the kinds of ability that an object has."""

from typing import ClassVar

from events.state import GameObject
from server.cards.notation.objects.matching import Suffix
from server.rules.core.context import Context
from server.rules.core.model.mana_abilities import ManaAbility, ManaBonus
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class WithManaAbility(Suffix, frozen=True):
    """605.1: an activated or a triggered one."""

    sight: ClassVar[Sight] = Sight.ABILITIES

    def matches(self, ctx: Context, each: GameObject) -> bool:
        traits = ctx.game.traits(each)
        return bool(traits.mana_abilities) or any(isinstance(it, ManaAbility | ManaBonus) for it in traits.abilities)

    def describe(self, words: Words) -> str:
        return "with a mana ability"


class WithCycling(Suffix, frozen=True):
    """702.29f: typecycling is a cycling ability."""

    sight: ClassVar[Sight] = Sight.ABILITIES

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return any(keyword.endswith("cycling") for keyword in ctx.game.traits(each).keywords)

    def describe(self, words: Words) -> str:
        return "with a cycling ability"
