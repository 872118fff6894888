"""702.54: bloodthirst."""

from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.replacements.entering import Manner, ThisEnters
from server.cards.notation.values.conditions import Compares
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Amount
from server.rules.core.model.words import Words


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
