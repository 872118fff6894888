"""118: the parts of a cost that sacrifice, tap, return or choose permanents, with behold and forage."""

from server.cards.notation.costs.card_costs import ExileFromGraveyard, RevealFromHand
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import (
    SACRIFICE_THIS,
    ChooseCost,
    ReturnCost,
    ReturnSelf,
    SacrificeCost,
    TapCost,
)
from server.cards.notation.objects.filters import CARD, OTHER, YOURS, Subtype
from server.cards.notation.objects.references import SACRIFICED
from server.cards.notation.values.costs_paid import TAPPED
from server.cards.oracle.grammar.costs.costs import controlled, instruction, payers_own, use_up
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.grammar.values.costs_paid import spend
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.costs import Cost, EitherCost


@rule("payment_part", "sacrifice(s) <self>")
def sacrifice_this(s: Scope, itself: Referent) -> Cost:
    use_up(s, itself, "battlefield")
    return cost(SACRIFICE_THIS)


rule("cost_part", "<payment_part> and sacrifice <that>")(
    lambda s, first, it: instruction(s, first) + sacrifice_this(s, it)
)


@rule("payment_part", "sacrifice(s) <some> [of their choice]")
def sacrifice_some(s: Scope, some: Some) -> Cost:
    spend(s, SACRIFICED, some.number)
    return cost(SacrificeCost(*payers_own(s, some, "battlefield")))


@rule("payment_part", "sacrifice <some> and <some>")
def sacrifice_both(s: Scope, *both: Some) -> Cost:
    return cost(*(SacrificeCost(*payers_own(s, some, "battlefield")) for some in both))


@rule("payment_part", "choose <a_group>")
def choose_one(s: Scope, group: Group) -> Cost:
    return cost(ChooseCost(*controlled(s, Some(group))))


@rule("payment_part", "behold (a|an) <#subtype>")
def behold(s: Scope, subtype: str) -> Cost:
    """701.4a."""
    quality = Subtype(subtype)
    return cost(EitherCost((cost(ChooseCost(quality & YOURS)), cost(RevealFromHand(quality & CARD)))))


@rule("payment_part", "tap(s) <some>")
def tap_some(s: Scope, some: Some) -> Cost:
    spend(s, TAPPED, some.number)
    return cost(TapCost(*controlled(s, some)))


@rule("payment_part", "return(s) <some> to (its|their) (owner's|owners') hand(s)")
def return_some(s: Scope, some: Some) -> Cost:
    return cost(ReturnCost(*controlled(s, some)))


@rule("cost_part", "return <self> to its owner's hand")
def return_this(s: Scope, itself: Referent) -> Cost:
    use_up(s, itself, "battlefield")
    return cost(ReturnSelf())


meanings(
    "mana_payment",
    {"forage": cost(EitherCost((cost(ExileFromGraveyard(CARD, 3)), cost(SacrificeCost(Subtype("Food"))))))},
)


@rule("cost_part", "sacrifice <self> and <some>", weak=True)
def sacrifice_this_and(s: Scope, itself: Referent, some: Some) -> Cost:
    filter, count = payers_own(s, some, "battlefield")
    require(isinstance(count, int), "the cost is not fixed")
    return sacrifice_this(s, itself) + cost(SacrificeCost(filter if some.group.other else OTHER & filter, count))
