"""118, 122: "remove two counters from this creature"."""

from server.cards.notation.costs.any_counters import RemoveAnyOwnCounters
from server.cards.notation.costs.costs import cost
from server.cards.notation.objects.references import SELF
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.costs import Cost


@rule("payment_part", "remove <fixed_count> counter(s) from <self>", weak=True)
def remove_any_counters(s: Scope, count: int, itself: Referent) -> Cost:
    require(itself.current is SELF and itself.zone == "battlefield", "it is not this permanent")
    return cost(RemoveAnyOwnCounters(count))
