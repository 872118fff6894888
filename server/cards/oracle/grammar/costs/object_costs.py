"""The parts of a cost that are paid with objects."""

from dataclasses import replace

from events.values import Zone
from server.cards.notation.costs.card_costs import (
    DISCARD_THIS,
    DiscardAtRandom,
    DiscardCost,
    DiscardHandCost,
    ExileFromGraveyard,
    ExileSelf,
    ExileTopOfGraveyard,
    ExileTopOfLibrary,
    MillCost,
    RevealHandCost,
)
from server.cards.notation.costs.costs import (
    DISCARDED,
    EXILED,
    SACRIFICE_THIS,
    SHOWN,
    TAPPED,
    ExileCost,
    ExileFromHand,
    RevealFromHand,
    SacrificeCost,
    cost,
)
from server.cards.notation.costs.permanent_costs import (
    ChooseCost,
    CollectEvidence,
    ReturnCost,
    ReturnSelf,
    TapCost,
    TapTotalPower,
)
from server.cards.notation.objects.filters import CARD, YOURS, Subtype
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import EACH_PLAYER, SACRIFICED, SELF, YOU
from server.cards.notation.values.amounts import X
from server.cards.oracle.grammar.costs.costs import instruction
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.grammar.values.costs_paid import spend
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.core.model.costs import Cost, EitherCost
from server.rules.core.model.parts import Number


def _fixed(s: Scope, some: Some, zone: Zone | None) -> tuple[Filter, Number]:
    """What a cost takes from among the payer's own objects."""
    group, count, up_to = some
    require(not up_to, "the cost is not fixed")
    require(
        group.zone == zone and group.whose is (EACH_PLAYER if zone in (None, "battlefield") else YOU),
        "it is not the payer's",
    )
    filter = group.filter(s)
    # The values of X that are offered run from 0 up to the first that cannot be paid.
    require(X not in filter.walk(), "a greater X could be easier to pay")
    return filter, count


def controlled(s: Scope, some: Some) -> tuple[Filter, Number]:
    filter, count = _fixed(s, some, "battlefield")
    require(YOURS in getattr(filter, "filters", ()), "it may be another player's")
    return filter, count


def _use_up(s: Scope, itself: Referent, zone: Zone) -> None:
    require(itself is s.itself and itself.current is SELF and itself.zone == zone, "it is not this object")
    s.update(itself, replace(itself, current=None))


@rule("payment_part", "sacrifice(s) <self>")
def sacrifice_this(s: Scope, itself: Referent) -> Cost:
    _use_up(s, itself, "battlefield")
    return cost(SACRIFICE_THIS)


rule("cost_part", "<payment_part> and sacrifice <that>")(
    lambda s, first, it: instruction(s, first) + sacrifice_this(s, it)
)


@rule("payment_part", "sacrifice(s) <some> [of their choice]")
def sacrifice_some(s: Scope, some: Some) -> Cost:
    spend(s, SACRIFICED, some.number)
    return cost(SacrificeCost(*_fixed(s, some, "battlefield")))


@rule("payment_part", "sacrifice <some> and <some>")
def sacrifice_both(s: Scope, *both: Some) -> Cost:
    return cost(*(SacrificeCost(*_fixed(s, some, "battlefield")) for some in both))


@rule("cost_part", "discard (this card|~)")
def discard_this(s: Scope) -> Cost:
    """113.6j: an ability whose cost can be paid only in the hand works there."""
    require(not s.granted and s.itself.current is SELF, "it is not this card")
    s.zone = "hand"
    s.update(s.itself, replace(s.itself, current=None, zone="hand"))
    return cost(DISCARD_THIS)


@rule("payment_part", "discard(s) <some> [<:at random>]")
def discard_some(s: Scope, some: Some, at_random: str | None) -> Cost:
    filter, count = _fixed(s, some, None)
    spend(s, DISCARDED, count)
    if at_random is None:
        return cost(DiscardCost(filter, count))
    if filter is not CARD or not isinstance(count, int):
        raise Unreadable("the cost is not fixed")
    return cost(DiscardAtRandom(count))


meanings("payment_part", {"discard(s) (your|their) hand": cost(DiscardHandCost())})
meanings("payment_part", {"reveal your hand": cost(RevealHandCost())})


@rule("cost_part", "exile <single>")
def exile_this(s: Scope, itself: Referent) -> Cost:
    zone = itself.zone
    if zone not in ("battlefield", "graveyard", "hand"):
        raise Unreadable("it is no card")
    _use_up(s, itself, zone)
    return cost(ExileSelf(zone))


@rule("payment_part", "exile(s) <some>")
def exile_some(s: Scope, some: Some) -> Cost:
    spend(s, EXILED, some.number)
    if some.group.zone == "battlefield":
        return cost(ExileCost(*controlled(s, some)))
    if some.group.zone == "hand":
        return cost(ExileFromHand(*_fixed(s, some, "hand")))
    return cost(ExileFromGraveyard(*_fixed(s, some, "graveyard")))


@rule("payment_part", "exile the top [<spelled>] <group> of your <:graveyard|library>")
def exile_top(s: Scope, count: int | None, group: Group, zone: str) -> Cost:
    require(group.zone is None and group.plural == bool(count), "numbers disagree")
    spend(s, EXILED, count or 1)
    if zone == "graveyard":
        return cost(ExileTopOfGraveyard(group.filter(s), count or 1))
    require(group.filter(s) is CARD, "it looks at hidden cards")
    return cost(ExileTopOfLibrary(count or 1))


@rule("payment_part", "reveal <some>")
def reveal_some(s: Scope, some: Some) -> Cost:
    spend(s, SHOWN, some.number)
    return cost(RevealFromHand(*_fixed(s, some, "hand")))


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


@rule("payment_part", "tap any number of <group> with total power <#number> or (greater|more)")
def tap_total_power(s: Scope, group: Group, total: str) -> Cost:
    return cost(TapTotalPower(int(total), controlled(s, Some(group))[0]))


@rule("payment_part", "return(s) <some> to (its|their) (owner's|owners') hand(s)")
def return_some(s: Scope, some: Some) -> Cost:
    return cost(ReturnCost(*controlled(s, some)))


@rule("cost_part", "return <self> to its owner's hand")
def return_this(s: Scope, itself: Referent) -> Cost:
    _use_up(s, itself, "battlefield")
    return cost(ReturnSelf())


rule("fixed_count", "(a|an)", "<spelled>")(lambda _, count=1: count)
rule("payment_part", "mill <fixed_count> card(s)")(lambda _, count: cost(MillCost(count)))
# 701.59a, 701.61a
rule("mana_payment", "collect evidence <#number>")(lambda _, total: cost(CollectEvidence(int(total))))
meanings(
    "mana_payment",
    {"forage": cost(EitherCost((cost(ExileFromGraveyard(CARD, 3)), cost(SacrificeCost(Subtype("Food"))))))},
)
