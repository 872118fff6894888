"""118: costs that are spread over several objects, or that put cards back into a library."""

from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.spread_costs import BottomFromGraveyard, RemoveCountersAmong
from server.cards.notation.costs.threshold_costs import SacrificeTotalPower
from server.cards.oracle.grammar.costs.costs import controlled, payers_own
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope
from server.rules.core.model.costs import Cost


@rule("payment_part", "remove <spelled> <counter> counters from among <group>", weak=True)
def remove_from_among(s: Scope, count: int, counter: str, group: Group) -> Cost:
    return cost(RemoveCountersAmong(controlled(s, Some(group))[0], counter, count))


@rule("payment_part", "put <some> on the bottom of your library", weak=True)
def to_the_bottom(s: Scope, some: Some) -> Cost:
    return cost(BottomFromGraveyard(*payers_own(s, some, "graveyard")))


@rule("payment_part", "sacrifice any number of <group> with total power <#number> or greater")
def sacrifice_total_power(s: Scope, group: Group, total: str) -> Cost:
    return cost(SacrificeTotalPower(int(total), payers_own(s, Some(group), "battlefield")[0]))
