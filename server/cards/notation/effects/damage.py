"""Damage whose amount differs from one recipient to the next, or depends on how many there are."""

from typing import ClassVar

from server.cards.notation.effects.life import DealDamage
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.words.english import does, measured
from server.rules.core.context import Context
from server.rules.core.model.node import Words
from server.rules.core.model.parts import Condition
from server.rules.core.proposals import Damage


class AnyNumberSharing(Targeted, frozen=True):
    """107.1c: targets that share something out, of which there may be none."""

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return 0, super().bounds(ctx)[1]


class DealEvenly(DealDamage, frozen=True):
    """It is divided among the targets that are still legal."""

    scales: ClassVar[str] = ""

    def proposals(self, ctx: Context) -> list[Damage]:
        whole = super().proposals(ctx)
        return [Damage(each.source, each.target, each.amount // len(whole)) for each in whole]

    def describe(self, words: Words) -> str:
        dealt = f"{does(self.by, 'deal', words)} {measured(self.amount, 'damage', words)}"
        return f"{dealt} divided evenly, rounded down, among {self.to.describe(words)}"


class DealToEachPlayer(DealDamage, frozen=True):
    """The amount is worked out for each player, bound as `EACH_ONE`, and all of it is dealt at once."""

    def proposals(self, ctx: Context) -> list[Damage]:
        amounts = [(seat, ctx.count(self.amount)) for seat in ctx.each_player(self.to)]
        return [Damage(source, seat, amount) for source in ctx.known(self.by) for seat, amount in amounts]


class DealWithExcess(DealDamage, frozen=True):
    """120.4a: what is more than lethal to a creature goes to its controller."""

    only_if: Condition | None = None

    def proposals(self, ctx: Context) -> list[Damage]:
        game, whole = ctx.game, super().proposals(ctx)
        if self.only_if is not None and not self.only_if.holds(ctx):
            return whole
        split = []
        for each in whole:
            creature = game.state.objects[each.target]
            lethal = max(0, game.traits(creature).toughness - creature.damage)
            taken = min(each.amount, lethal, 1 if "deathtouch" in game.traits(each.source).keywords else lethal)
            split += [
                Damage(each.source, each.target, taken),
                Damage(each.source, creature.controller, each.amount - taken),
            ]
        return split

    def describe(self, words: Words) -> str:
        dealt = super().describe(words)
        condition = "" if self.only_if is None else f" if {self.only_if.describe(words)}"
        return f"{dealt}, and any excess goes to the damaged creature's controller instead{condition}"
