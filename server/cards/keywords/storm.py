"""702.40 and 702.56: storm and replicate, which copy their spell as it is cast."""

from typing import Final

from server.cards.keywords.priced import priced
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.effects.stack import CopySpell
from server.cards.notation.objects.filters import PERMANENT, THIS
from server.cards.notation.objects.references import SELF
from server.cards.notation.triggers.players import Casts
from server.cards.notation.values.costs_paid import Paid, TimesPaid
from server.cards.notation.values.history import GoneThisTurn
from server.cards.notation.words.counting import Counting
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.words import Words


class _SpellsBefore(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        return sum(spell < ctx.source.id for _, spell in ctx.game.state.memory.this_turn.spells)

    def things(self, words: Words, plural: bool) -> str:
        return f"spell{'s' * plural} cast before it this turn"


# 702.40
STORM: Final = Keyword("storm", (Triggered(CopySpell(SELF, _SpellsBefore()), Casts(THIS), zone="stack"),))


class _PermanentsBuried(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        return GoneThisTurn(PERMANENT, "died").value(ctx)

    def things(self, words: Words, plural: bool) -> str:
        return f"permanent{'s' * plural} put into a graveyard from the battlefield this turn"


# 702.69
GRAVESTORM: Final = Keyword("gravestorm", (Triggered(CopySpell(SELF, _PermanentsBuried()), Casts(THIS), zone="stack"),))


def replicate(price: Cost) -> Keyword:
    """702.56."""
    copies = Triggered(CopySpell(SELF, TimesPaid("replicate")), Casts(THIS), Paid("replicate"), "stack")
    return priced("replicate", price, AlsoPay(price, "replicate", repeats=True), copies)
