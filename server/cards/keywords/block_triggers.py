"""702: flanking, afflict, bushido and rampage, which trigger on a block."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.objects.filters import CREATURE, THIS
from server.cards.notation.objects.qualities import WithKeyword
from server.cards.notation.objects.references import OTHER_ONE, SELF
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.combat import DEFENDER, BecomesBlocked, Blocks
from server.cards.notation.values.amounts import times
from server.cards.notation.words.counting import Counting
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.words import Words

# 702.25a
FLANKING: Final = Keyword(
    "flanking",
    (when(BecomesBlocked(THIS, CREATURE & ~WithKeyword("flanking")), until_end_of_turn(OTHER_ONE, Boost(-1, -1))),),
)


class _FurtherBlockers(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        return max(0, sum(block.attacker == ctx.source.id for block in ctx.game.state.combat.blocks) - 1)

    def things(self, words: Words, plural: bool) -> str:
        return f"creature{'s' * plural} blocking it beyond the first"


def afflict(life: int) -> Keyword:
    """702.130a."""
    return Keyword("afflict", (when(BecomesBlocked(), LosesLife(life, DEFENDER)),), str(life))


def bushido(bonus: int) -> Keyword:
    """702.45a."""
    parts = (when(trigger, until_end_of_turn(SELF, Boost(bonus, bonus))) for trigger in (Blocks(), BecomesBlocked()))
    return Keyword("bushido", tuple(parts), str(bonus))


def rampage(each: int) -> Keyword:
    """702.23a."""
    bonus = times(each, _FurtherBlockers())
    return Keyword("rampage", (when(BecomesBlocked(), until_end_of_turn(SELF, Boost(bonus, bonus))),), str(each))
