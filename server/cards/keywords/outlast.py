"""702.107: outlast."""

from server.cards.notation.building import activated
from server.cards.notation.costs import TAP, cost
from server.cards.notation.permanents import AddCounters
from server.cards.notation.references import SELF
from server.rules.model.abilities import Keyword


def outlast(mana: str) -> Keyword:
    return Keyword("outlast", (activated(cost(mana, TAP), AddCounters(SELF, "+1/+1", 1), as_sorcery=True),), mana)
