"""702.54: bloodthirst."""

from server.cards.notation.conditions import Compares
from server.cards.notation.entering import Manner, ThisEnters
from server.cards.notation.limits import Limit
from server.rules.context import Context
from server.rules.model.abilities import Keyword
from server.rules.model.node import Words
from server.rules.model.parts import Amount


class _Bloodshed(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        opponents = [player.seat for player in ctx.game.state.players if player.seat != ctx.controller]
        return sum(amount for _, target, amount in ctx.game.state.memory.this_turn.damage if target in opponents)

    def describe(self, words: Words) -> str:
        return "the damage dealt to your opponents this turn"


def bloodthirst(count: int | None) -> Keyword:
    """With no `count`, it is bloodthirst X."""
    manner = Manner(counter="+1/+1", count=_Bloodshed() if count is None else count)
    entering = ThisEnters(manner, Compares(_Bloodshed(), Limit(">=", 1)))
    return Keyword("bloodthirst", (entering,), "X" if count is None else str(count))
