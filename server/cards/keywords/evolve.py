"""702.100: evolve."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.filters import CREATURE, YOURS
from server.cards.notation.permanents import AddCounters
from server.cards.notation.references import IT, SELF
from server.cards.notation.triggers import Enters
from server.rules.context import Context
from server.rules.model.abilities import Keyword
from server.rules.model.node import Words
from server.rules.model.parts import Condition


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
