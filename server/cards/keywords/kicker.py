"""702: kicker, multikicker, entwine, bargain and teamwork, which are optional additional costs."""

from typing import Final

from server.cards.keywords.priced import priced
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SacrificeCost
from server.cards.notation.costs.threshold_costs import TapTotalPower
from server.cards.notation.objects.filters import ARTIFACT, CREATURE, ENCHANTMENT
from server.cards.notation.objects.qualities import TOKEN
from server.cards.notation.values.costs_paid import Paid, TimesPaid
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.costs import Cost

KICKED: Final = Paid("kicker")
TIMES_KICKED: Final = TimesPaid("multikicker")


def kicker(price: str | Cost) -> Keyword:
    """702.33."""
    return priced("kicker", cost(price), AlsoPay(cost(price), "kicker"))


def one_of_two_kickers(mana: str) -> Keyword:
    """702.33b."""
    return priced("kicker", cost(mana), AlsoPay(cost(mana), f"kicker {mana}"))


def multikicker(price: str | Cost) -> Keyword:
    return priced("multikicker", cost(price), AlsoPay(cost(price), "multikicker", repeats=True))


def entwine(price: Cost) -> Keyword:
    """702.42."""
    return priced("entwine", price, AlsoPay(price, "entwine", buys_all_modes=True))


# 702.166
BARGAIN: Final = Keyword("bargain", (AlsoPay(cost(SacrificeCost(ARTIFACT | ENCHANTMENT | TOKEN)), "bargain"),))


def teamwork(power: int) -> Keyword:
    return Keyword("teamwork", (AlsoPay(cost(TapTotalPower(power, CREATURE, "other")), "teamwork"),), str(power))
