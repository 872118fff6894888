"""Power-up: an ability that is activated only once, and for less in the turn in which its permanent entered."""

from __future__ import annotations

from collections.abc import Hashable

from msgspec.structs import replace

from events.state import GameObject
from server.cards.notation.costs.ability_costs import ability_of
from server.cards.notation.objects.relations import EnteredThisTurn
from server.rules.core.context import Context
from server.rules.core.mana_symbols import ManaCost, parse_mana
from server.rules.core.model.abilities import Activated, Keyword
from server.rules.core.model.rule_changes import AbilityCosts, Adjustment, CostChange
from server.rules.core.model.words import Words


class _CheaperWhenNew(CostChange, frozen=True):
    ability: Activated

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (AbilityCosts,)

    @property
    def adjusts(self) -> bool:
        return True

    def _mana(self, ctx: Context, spell: GameObject) -> ManaCost:
        is_it = spell.source == ctx.source.id and ability_of(ctx.game, spell) is self.ability
        is_new = is_it and EnteredThisTurn().matches(ctx, ctx.source)
        return parse_mana(ctx.game.traits(ctx.source).mana_cost if is_new else "")

    def change(self, ctx: Context, spell: GameObject) -> int:
        return -self._mana(ctx, spell).generic

    def adjustment(self, ctx: Context, spell: GameObject) -> Adjustment | None:
        mana = self._mana(ctx, spell)
        return Adjustment(less=mana.pips + mana.or_life + mana.or_two) if mana.value else None

    def describe(self, words: Words) -> str:
        return f"If {words.itself} entered this turn, its mana cost comes off the cost."


class _PowerUp(Keyword, frozen=True):
    def describe(self, words: Words) -> str:
        return f"Power-up — {' '.join(part.describe(words) for part in self.parts)}"


def power_up(ability: Activated) -> Keyword:
    once = replace(ability, only_once=True)
    return _PowerUp("power-up", (once, _CheaperWhenNew(once)))
