"""702.107: outlast."""

from server.cards.notation.building import activated
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.objects.references import SELF
from server.rules.core.model.abilities import Keyword


def outlast(mana: str) -> Keyword:
    return Keyword("outlast", (activated(cost(mana, TAP), AddCounters(SELF, "+1/+1", 1), as_sorcery=True),), mana)
