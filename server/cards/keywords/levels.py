"""702.87 and 702.184: level up and station, which build up counters on their permanent."""

from typing import Final

from server.cards.keywords.priced import priced
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import TapCost
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.objects.filters import CREATURE, OTHER
from server.cards.notation.objects.references import SELF
from server.cards.notation.values.amounts import PowerOf
from server.cards.notation.values.costs_paid import TAPPED
from server.rules.core.model.abilities import Activated, Keyword
from server.rules.core.model.costs import Cost

LEVEL: Final = "level"
CHARGE: Final = "charge"


def level_up(price: Cost) -> Keyword:
    """702.87."""
    return priced("level up", price, Activated(AddCounters(SELF, LEVEL), price, as_sorcery=True))


# 702.184
STATION: Final = Keyword(
    "station",
    (Activated(AddCounters(SELF, CHARGE, PowerOf(TAPPED)), cost(TapCost(OTHER & CREATURE)), as_sorcery=True),),
)
