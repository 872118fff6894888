"""Enchantments that offer another way to pay, or ask for a payment."""

from events.state import GameObject
from server.cards.notation.building import when
from server.cards.notation.casting.permissions import MayCastFor
from server.cards.notation.casting.terms import CastTerms
from server.cards.notation.costs.card_costs import DiscardCost
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.mana_costs import GenericMana
from server.cards.notation.effects.binding import DefinedX, Defining
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.optional import MayPay
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, SPELL, ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.references import EACH_PLAYER, THE_PLAYER, Host
from server.cards.notation.statics.modifications import Restrict
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.amounts import Count
from server.cards.one_offs.index import one_off
from server.rules.combat.attacking import CANT_ATTACK
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.words import Words


class OfAColorOfTheSpell(Suffix, frozen=True):
    """While a spell's cost is paid, the spell is the source."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return not set(ctx.game.traits(each).colors).isdisjoint(ctx.game.traits(ctx.source).colors)

    def describe(self, words: Words) -> str:
        return "that shares a color with that spell"


_discarding = CastTerms(cost(DiscardCost(CARD & OfAColorOfTheSpell())), "alternative")
one_off("Dream Halls", "9160ad050266", MayCastFor(SPELL, _discarding, EACH_PLAYER))


_load = DefinedX("load", Count(Each(ARTIFACT & ControlledBy(THE_PLAYER))))
_grounded = Lasting(Continuous(Each(CREATURE), (Restrict(CANT_ATTACK),)), "end_of_combat")
one_off(
    "Overencumbered",
    "a9a4190668f8",
    when(
        BeginningOf("begin_combat", Host("enchanted opponent")),
        Defining(MayPay(cost(GenericMana(_load)), otherwise=_grounded, who=THE_PLAYER), _load),
    ),
)
