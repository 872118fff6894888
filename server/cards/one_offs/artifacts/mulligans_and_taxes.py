"""Artifacts that change a mulligan, or what spells cost."""

from __future__ import annotations

from events.state import GameObject
from server.cards.notation.costs.cost_changes import TheyCost
from server.cards.notation.objects.filters import SPELL
from server.cards.notation.objects.matching import Suffix
from server.cards.one_offs.index import one_off
from server.rules.actions.library import draw
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.rule_changes import MulliganAction
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class _RedrawHand(MulliganAction, frozen=True):
    def take(self, ctx: Context) -> Play[None]:
        hand = ctx.game.hand(ctx.controller)
        yield from move_all(ctx.game, hand, "exile", "exile", "103.5b")
        yield from draw(ctx.game, ctx.controller, len(hand))

    def describe(self, words: Words) -> str:
        return "Before you keep a hand with this card or take a mulligan, you may exile that hand and draw as many."


one_off("Serum Powder", "f6549149d415", _RedrawHand())


class _OutOfTurn(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.controller != ctx.game.state.active

    def describe(self, words: Words) -> str:
        return "cast in another player's turn"


one_off("Defense Grid", "604fb5711e3e", TheyCost(3, 1, filter=SPELL & _OutOfTurn()))
