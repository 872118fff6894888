"""Creatures whose triggers ask for a payment, or go by one."""

from server.cards.notation.building import token, when
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.mana_costs import GenericMana
from server.cards.notation.effects.binding import DefinedX, Defining
from server.cards.notation.effects.control import GainControl
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.linked_choices import Choose, OfChosenColor
from server.cards.notation.effects.moves import Destroy, to_hand
from server.cards.notation.effects.optional import May, MayPay, Unless
from server.cards.notation.effects.players.in_turn import ONE_OF_THEM, InTurn
from server.cards.notation.effects.players.life_totals import WithTheMostLife
from server.cards.notation.effects.sacrificing import Sacrifice, SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CREATURE,
    ENCHANTMENT,
    LAND,
    OTHER,
    PERMANENT,
    PLANESWALKER,
    YOURS,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.likeness import Shares
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    OPPONENTS,
    SACRIFICED,
    SELF,
    THE_AFFECTED,
    YOU,
    Remembered,
)
from server.cards.notation.objects.targets import any_target
from server.cards.notation.statics.modifications import UnderYourControl
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count, times
from server.cards.notation.values.conditions import Both
from server.cards.notation.values.costs_paid import Paid
from server.cards.notation.values.measures import Kinds
from server.cards.notation.values.tallies import Minus
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.words import Words

_upkeep = DefinedX("upkeep", Minus(10, times(2, Kinds("basic land types", Each(LAND & YOURS)))))
one_off(
    "Draco",
    "7c7798c4865c",
    when(BeginningOf("upkeep"), Defining(Unless(SacrificeIt(SELF), YOU, cost(GenericMana(_upkeep))), _upkeep)),
)
one_off(
    "Archangel of Wrath",
    "9de6feee6654",
    when(Enters(), DealDamage(2, any_target()), only_if=Both(Paid("kicker {B}"), Paid("kicker {R}"))),
)
one_off(
    "Desolation Giant",
    "96ac73934002",
    when(Enters(), If(Paid("kicker"), Destroy(Each(OTHER & CREATURE)), Destroy(Each(OTHER & CREATURE & YOURS)))),
)


def _primeval(price: str, effect: Effect) -> Triggered:
    return when(DealsDamage(combat=True, players=EACH_PLAYER), MayPay(Cost(price), steps(Choose("color"), effect)))


_of_the_color = Count(Each(PERMANENT & OfChosenColor()))
one_off(
    "Rith, the Awakener",
    "5c866a58d6b7",
    _primeval("{2}{G}", CreateTokens(token("G", "Creature — Saproling", "1/1"), _of_the_color)),
)
one_off("Dromar, the Banisher", "63b8639f3c96", _primeval("{2}{U}", to_hand(Each(CREATURE & OfChosenColor()))))
one_off("Treva, the Renewer", "4cc5c14edb82", _primeval("{2}{W}", GainsLife(_of_the_color)))

_alike = Sacrifice(PERMANENT & Shares("card type", Remembered(SACRIFICED.name, "it")), ONE_OF_THEM)
_answer = May(_alike, otherwise=steps(LosesLife(2, ONE_OF_THEM), DrawCards()), who=ONE_OF_THEM)
one_off(
    "Braids, Arisen Nightmare",
    "a6a8576c9f0b",
    when(
        BeginningOf("end"),
        May(Sacrifice(ARTIFACT | CREATURE | ENCHANTMENT | LAND | PLANESWALKER), InTurn(OPPONENTS, _answer)),
    ),
)


class _OnePlayerLeads(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return len(WithTheMostLife().select(ctx)) == 1

    def describe(self, words: Words) -> str:
        return "a player has more life than each other player"


_defect = GainControl(SELF, Continuous(THE_AFFECTED, (UnderYourControl(),)), "", WithTheMostLife())
_follows_the_leader = when(
    BeginningOf("upkeep"), told("that player gains control of ~", _defect), only_if=_OnePlayerLeads()
)
one_off("Wild Dogs", "55fd8e9287e5", _follows_the_leader)
one_off("Ghazbán Ogre", "55fd8e9287e5", _follows_the_leader)
