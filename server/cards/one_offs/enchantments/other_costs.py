"""Enchantments that offer another way to pay for spells."""

from events.state import GameObject
from server.cards.notation.casting.permissions import MayCastFor
from server.cards.notation.casting.terms import CastTerms
from server.cards.notation.costs.card_costs import DiscardCost
from server.cards.notation.costs.costs import cost
from server.cards.notation.objects.filters import CARD, SPELL
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.references import EACH_PLAYER
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.words import Words


class OfAColorOfTheSpell(Suffix, frozen=True):
    """While a spell's cost is paid, the spell is the source."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return not set(ctx.game.traits(each).colors).isdisjoint(ctx.game.traits(ctx.source).colors)

    def describe(self, words: Words) -> str:
        return "that shares a color with that spell"


_discarding = CastTerms(cost(DiscardCost(CARD & OfAColorOfTheSpell())), "alternative")
one_off("Dream Halls", "9160ad050266", MayCastFor(SPELL, _discarding, EACH_PLAYER))
