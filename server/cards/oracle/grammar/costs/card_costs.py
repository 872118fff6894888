"""118: the parts of a cost that are paid with cards from a hand, a graveyard or a library."""

from dataclasses import replace

from server.cards.notation.costs.card_costs import (
    DISCARD_THIS,
    DiscardAtRandom,
    DiscardCost,
    DiscardHandCost,
    ExileTopOfGraveyard,
    ExileTopOfLibrary,
    MillCost,
    RevealFromHand,
    RevealHandCost,
)
from server.cards.notation.costs.costs import cost
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.references import SELF
from server.cards.notation.values.costs_paid import DISCARDED, EXILED, SHOWN
from server.cards.oracle.grammar.costs.costs import payers_own
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.grammar.values.costs_paid import spend
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, Unreadable, require
from server.rules.core.model.costs import Cost


@rule("cost_part", "discard (this card|~)")
def discard_this(s: Scope) -> Cost:
    """113.6j: an ability whose cost can be paid only in the hand works there."""
    require(not s.granted and s.itself.current is SELF, "it is not this card")
    s.zone = "hand"
    s.update(s.itself, replace(s.itself, current=None, zone="hand"))
    return cost(DISCARD_THIS)


@rule("payment_part", "discard(s) <some> [<:at random>]")
def discard_some(s: Scope, some: Some, at_random: str | None) -> Cost:
    filter, count = payers_own(s, some, None)
    spend(s, DISCARDED, count)
    if at_random is None:
        return cost(DiscardCost(filter, count))
    if filter is not CARD or not isinstance(count, int):
        raise Unreadable("the cost is not fixed")
    return cost(DiscardAtRandom(count))


meanings("payment_part", {"discard(s) (your|their) hand": cost(DiscardHandCost())})
meanings("payment_part", {"reveal your hand": cost(RevealHandCost())})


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
    return cost(RevealFromHand(*payers_own(s, some, "hand")))


rule("payment_part", "mill <fixed_count> card(s)")(lambda _, count: cost(MillCost(count)))
