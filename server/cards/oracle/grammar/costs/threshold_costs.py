"""701.59, 702.122: the parts of a cost whose objects must add up to enough power or mana value."""

from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.threshold_costs import CollectEvidence, TapTotalPower
from server.cards.oracle.grammar.costs.costs import controlled
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope
from server.rules.core.model.costs import Cost


@rule("payment_part", "tap any number of <group> with total power <#number> or (greater|more)")
def tap_total_power(s: Scope, group: Group, total: str) -> Cost:
    return cost(TapTotalPower(int(total), controlled(s, Some(group))[0], "other"))


# 701.59a, 701.61a
rule("mana_payment", "collect evidence <#number>")(lambda _, total: cost(CollectEvidence(int(total))))
