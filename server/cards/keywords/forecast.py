"""702.57: forecast."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from events.state import GameObject
from server.cards.notation.costs.costs import cost
from server.cards.notation.objects.references import YOU
from server.cards.notation.values.conditions import Both, TurnOf
from server.cards.notation.values.timing import During
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.costs import Cost, CostPart
from server.rules.core.model.parts import Effect
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.lasting import start_effect

_CARD: Final = "forecast card"


class _StaysRevealed(RuleEffect, frozen=True):
    """A lasting effect, since a mark on a card in a hand would tell which card that is."""

    def describe(self, words: Words) -> str:
        return "It has been revealed for its forecast this turn."


class _Forecast(CostPart, frozen=True):
    """602.2a reveals the card."""

    used: _StaysRevealed = _StaysRevealed()

    def payable(self, ctx: Context) -> bool:
        return not any(ctx.source.id in owner.bound(_CARD) for _, owner in ctx.game.standing(_StaysRevealed))

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        start_effect(ctx, self.used, "end_of_turn", {_CARD: (ctx.source.id,)})
        yield from ()

    def describe(self, words: Words) -> str:
        return "reveal this card from your hand, which you can do once each turn"


def forecast(price: Cost, effect: Effect) -> Activated:
    return Activated(effect, cost(price, _Forecast()), "hand", only_if=Both(TurnOf(YOU), During(("upkeep",))))
