"""The players who share in what a Curse gives."""

from collections.abc import Sequence

from server.rules.core.context import Context
from server.rules.core.model.parts import Selector
from server.rules.core.model.words import Words


class OpponentsAttacking(Selector, frozen=True):
    """506.2: your opponents who control a creature that is attacking the `player`."""

    player: Selector

    def select(self, ctx: Context) -> Sequence[int]:
        state, attacked = ctx.game.state, self.player.select(ctx)
        attacking = any(each.target in attacked for each in state.combat.attacks.values())
        return [state.active] if attacking and state.active != ctx.controller else []

    def describe(self, words: Words) -> str:
        return f"each opponent attacking {self.player.describe(words)}"
