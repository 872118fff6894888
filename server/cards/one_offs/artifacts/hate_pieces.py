"""Artifacts that tax spells, or empty graveyards."""

from events.state import GameObject
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import SELF, Together
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.costs import Cost
from server.rules.core.model.rule_changes import CostChange
from server.rules.core.model.words import Words


class _EachSpellCostsMore(CostChange, frozen=True):
    def change(self, ctx: Context, spell: GameObject) -> int:
        return sum(seat == spell.controller for seat, _ in ctx.game.state.memory.this_turn.spells)

    def describe(self, words: Words) -> str:
        return "A spell costs {1} more for every spell that its caster has already cast this turn."


one_off("Damping Sphere", "27d381c71703", _EachSpellCostsMore())
one_off(
    "Silent Gravestone",
    "fab4eb7aa7d2",
    Activated(steps(exile(Together((SELF, Each(CARD, "graveyard")))), DrawCards(1)), Cost("{4}", tap=True)),
)
