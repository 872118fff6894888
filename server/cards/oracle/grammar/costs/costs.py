"""118: `cost` is what stands before an ability's colon, and `payment` a cost that is written as an instruction.

Beside them are exiling, which takes from any zone, and the checks that all costs in objects share.
"""

from dataclasses import replace

from events.values import Zone
from server.cards.notation.costs.card_costs import ExileFromGraveyard, ExileFromHand, ExileSelf
from server.cards.notation.costs.costs import TAP, ExileCost, cost
from server.cards.notation.costs.permanent_costs import UntapSelf
from server.cards.notation.objects.filters import YOURS
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import EACH_PLAYER, SELF, YOU
from server.cards.notation.values.amounts import X
from server.cards.notation.values.costs_paid import EXILED
from server.cards.oracle.grammar.objects.groups import Some
from server.cards.oracle.grammar.values.costs_paid import spend
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.core.model.costs import Cost, EitherCost
from server.rules.core.model.parts import Number

same("cost", "<cost_part>")
rule("cost", "<cost_part> , <cost>")(lambda _, first, rest: first + rest)
meanings("cost_part", {"{T}": TAP, "{Q}": cost(UntapSelf())})
same("payment", "<payment_part>")
rule("payment", "<payment_part> and <payment_part>")(lambda _, first, second: first + second)
listing("payment_parts_or", "payment_part", "or")
same("payment_part", "<mana_payment>")


@rule("payment", "<payment_parts_or>")
def either_cost(s: Scope, costs: tuple[Cost, ...]) -> Cost:
    return cost(EitherCost(costs))


@rule("cost_part", "<payment>")
def instruction(s: Scope, payment: Cost) -> Cost:
    s.announces_x = s.announces_x or payment.has_x
    return payment


@rule("cost", "[<:+|->] <#number>")
def loyalty_cost(s: Scope, sign: str | None, amount: str) -> Cost:
    require(sign or amount == "0", "a number is no cost")
    return Cost(loyalty=int(f"{sign or ''}{amount}"))


def payers_own(s: Scope, some: Some, zone: Zone | None) -> tuple[Filter, Number]:
    """What a cost takes from among the payer's own objects."""
    group, count, up_to = some
    require(not up_to, "the cost is not fixed")
    require(
        group.zone == zone and group.whose is (EACH_PLAYER if zone in (None, "battlefield") else YOU),
        "it is not the payer's",
    )
    filter = group.filter(s)
    # Past the mana value of any card, the values of X that are offered run up to the first that cannot be paid.
    asking = [node for node in filter.walk() if isinstance(node, Measuring) and X in node.walk()]
    exact = all(each.measure == "mana value" and each.limit.relation == "==" for each in asking)
    require(X not in filter.walk() or (asking and exact), "a greater X could be easier to pay")
    return filter, count


def controlled(s: Scope, some: Some) -> tuple[Filter, Number]:
    filter, count = payers_own(s, some, "battlefield")
    require(YOURS in getattr(filter, "filters", ()), "it may be another player's")
    return filter, count


def use_up(s: Scope, itself: Referent, zone: Zone) -> None:
    require(itself is s.itself and itself.current is SELF and itself.zone == zone, "it is not this object")
    s.update(itself, replace(itself, current=None))


@rule("cost_part", "exile <single>")
def exile_this(s: Scope, itself: Referent) -> Cost:
    zone = itself.zone
    if zone not in ("battlefield", "graveyard", "hand"):
        raise Unreadable("it is no card")
    use_up(s, itself, zone)
    return cost(ExileSelf(zone))


@rule("payment_part", "exile(s) <some>")
def exile_some(s: Scope, some: Some) -> Cost:
    spend(s, EXILED, some.number)
    if some.group.zone == "battlefield":
        return cost(ExileCost(*controlled(s, some)))
    if some.group.zone == "hand":
        return cost(ExileFromHand(*payers_own(s, some, "hand")))
    return cost(ExileFromGraveyard(*payers_own(s, some, "graveyard")))


rule("fixed_count", "(a|an)", "<spelled>")(lambda _, count=1: count)
