"""Optional additional costs that the rest of the card asks about."""

from typing import Final

from server.cards.keywords.priced import priced
from server.cards.notation.amounts import TimesPaid
from server.cards.notation.conditions import Paid
from server.cards.notation.costs import AlsoPay, SacrificeCost, cost
from server.cards.notation.filters import ARTIFACT, CREATURE, ENCHANTMENT
from server.cards.notation.qualities import TOKEN
from server.cards.notation.total_costs import TapTotalPower
from server.rules.model.abilities import Keyword
from server.rules.model.costs import Cost

KICKED: Final = Paid("kicker")
TIMES_KICKED: Final = TimesPaid("multikicker")


def kicker(price: str | Cost) -> Keyword:
    """702.33."""
    return priced("kicker", cost(price), AlsoPay(cost(price), "kicker"))


def multikicker(price: str | Cost) -> Keyword:
    return priced("multikicker", cost(price), AlsoPay(cost(price), "multikicker", repeats=True))


def entwine(price: Cost) -> Keyword:
    """702.42."""
    return priced("entwine", price, AlsoPay(price, "entwine", buys_all_modes=True))


# 702.166
BARGAIN: Final = Keyword("bargain", (AlsoPay(cost(SacrificeCost(ARTIFACT | ENCHANTMENT | TOKEN)), "bargain"),))


def teamwork(power: int) -> Keyword:
    return Keyword("teamwork", (AlsoPay(cost(TapTotalPower(power, CREATURE)), "teamwork"),), str(power))
