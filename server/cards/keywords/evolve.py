"""702.100: evolve."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.objects.filters import CREATURE, YOURS
from server.cards.notation.objects.references import IT, SELF
from server.cards.notation.triggers.zone_changes import Enters
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Condition
from server.rules.core.model.words import Words


class _Outgrown(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        mine = ctx.game.traits(ctx.source)
        # 702.100c
        return any(
            "Creature" in mine.types
            and "Creature" in its.types
            and (its.power > mine.power or its.toughness > mine.toughness)
            for its in map(ctx.game.traits, ctx.known(IT))
        )

    def describe(self, words: Words) -> str:
        return f"it has greater power or toughness than {words.itself}"


EVOLVE: Final = Keyword("evolve", (when(Enters(CREATURE & YOURS), AddCounters(SELF, "+1/+1"), only_if=_Outgrown()),))
