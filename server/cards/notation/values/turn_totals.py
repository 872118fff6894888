"""Numbers that add up what has happened this turn, whatever has become of the objects since."""

from __future__ import annotations

from typing import ClassVar

from server.cards.notation.objects.references import even_if_gone
from server.cards.notation.words.counting import Counting, Quantity, is_one, so_many
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class AttackersThisTurn(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def value(self, ctx: Context) -> int:
        return len(set(ctx.game.state.memory.this_turn.attackers))

    def things(self, words: Words, plural: bool) -> str:
        return f"creature{'s' * plural} that attacked this turn"

    def fact(self, quantity: str, words: Words) -> str:
        return f"{so_many(quantity, 'creature' if is_one(quantity) else 'creatures')} attacked this turn"


class NoncombatDamageThisTurn(Quantity, frozen=True):
    to: Selector

    def value(self, ctx: Context) -> int:
        victims, dealt = even_if_gone(ctx, self.to), ctx.game.state.memory.this_turn.dealers
        return sum(amount for _, _, target, amount, in_combat in dealt if target in victims and not in_combat)

    def describe(self, words: Words) -> str:
        return f"the noncombat damage dealt to {self.to.describe(words)} this turn"


class SearchedOwnLibrary(Condition, frozen=True):
    who: Selector

    def holds(self, ctx: Context) -> bool:
        return any((seat, "search own") in ctx.game.state.memory.this_turn.actions for seat in self.who.select(ctx))

    def describe(self, words: Words) -> str:
        return f"{self.who.describe(words)} searched their library this turn"
