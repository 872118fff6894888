"""208.4b: filters on a creature's base power and toughness."""

from events.state import GameObject
from server.cards.notation.objects.matching import Suffix
from server.rules.core.context import Context
from server.rules.core.model.words import Words
from server.rules.layers.full import with_base_stats


class WithBaseStats(Suffix, frozen=True):
    """It has both numbers, or `either` of them."""

    power: int
    toughness: int
    either: bool = False

    def matches(self, ctx: Context, each: GameObject) -> bool:
        if "Creature" not in ctx.game.traits(each).types:
            return False
        base = with_base_stats(ctx.game, each)
        return (any if self.either else all)((base.power == self.power, base.toughness == self.toughness))

    def describe(self, words: Words) -> str:
        return "with base power " + (
            f"or toughness {self.power}" if self.either else f"{self.power}, base toughness {self.toughness}"
        )


class AboveBasePower(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.game.traits(each).power > with_base_stats(ctx.game, each).power

    def describe(self, words: Words) -> str:
        return "with more than its base power"
