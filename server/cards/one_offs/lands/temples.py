"""The lands that gods become."""

from server.cards.notation.effects.permanents import TransformThis
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition
from server.rules.core.model.words import Words


class _HaveBurned(Condition, frozen=True):
    least: int

    def holds(self, ctx: Context) -> bool:
        dealers = ctx.game.state.memory.this_turn.dealers
        burns = (n for seat, colors, _, n, combat in dealers if seat == ctx.controller and "R" in colors and not combat)
        return sum(burns) >= self.least

    def describe(self, words: Words) -> str:
        return f"your red sources have dealt at least {self.least} damage outside combat this turn"


one_off(
    "Temple of Power",
    "b9122660f316",
    Activated(TransformThis(), Cost("{2}{R}", tap=True), as_sorcery=True, only_if=_HaveBurned(4)),
)
