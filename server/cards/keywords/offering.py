"""702.48: offering."""

from collections.abc import Sequence
from typing import Final

from events.state import GameObject
from server.cards.notation.costs.casting_terms import AlsoPay, FlashAtAPrice, PriceOfFlash
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.offsetting_costs import SacrificeToOffset
from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.english import indefinite
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.mana_symbols import parse_mana
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.rule_changes import Adjustment
from server.rules.core.model.words import Words

OFFERING: Final = "offering"


class _Offer(SacrificeToOffset, frozen=True):
    """702.48c: the whole of its mana cost comes off, symbol for symbol."""

    def symbols_off(self, ctx: Context, picked: Sequence[GameObject]) -> Sequence[str]:
        costs = [parse_mana(ctx.game.traits(each).mana_cost) for each in picked]
        return [symbol for each in costs for symbol in (*each.pips, *each.or_life)]

    def describe(self, words: Words) -> str:
        return f"sacrifice {indefinite(self.filter.phrase(words))} to pay less by its mana cost"


class _OfferedIfHasty(PriceOfFlash, frozen=True):
    def adjustment(self, ctx: Context, spell: GameObject) -> Adjustment | None:
        return None if OFFERING in (spell.choices or NO_CHOICES).paid else super().adjustment(ctx, spell)


def offering(quality: Filter, name: str) -> Keyword:
    price = cost(_Offer(quality, 1, "mana value"))
    return Keyword(OFFERING, (AlsoPay(price, OFFERING), FlashAtAPrice(), _OfferedIfHasty(price)), f"({name})")
