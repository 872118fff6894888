"""Conditions on this turn's attacks."""

from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.english import indefinite
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition
from server.rules.core.model.words import Words


class YouAttackedWith(Condition, frozen=True):
    filter: Filter

    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        attackers = filter(None, map(state.find, state.memory.this_turn.attackers))
        return state.active == ctx.controller and any(self.filter.matches(ctx, each) for each in attackers)

    def describe(self, words: Words) -> str:
        return f"you attacked with {indefinite(self.filter.phrase(words))} this turn"
