"""Abilities that build up counters on their permanent: level up and station."""

from typing import Final

from server.cards.keywords.priced import priced
from server.cards.notation.amounts import PowerOf
from server.cards.notation.costs import TAPPED, cost
from server.cards.notation.filters import CREATURE, OTHER
from server.cards.notation.permanent_costs import TapCost
from server.cards.notation.permanents import AddCounters
from server.cards.notation.references import SELF
from server.rules.model.abilities import Activated, Keyword
from server.rules.model.costs import Cost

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
