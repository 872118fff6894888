"""702.157 and 702.175: squad and offspring, which buy token copies of their permanent."""

from __future__ import annotations

from server.cards.keywords.priced import priced
from server.cards.notation.building import static, when
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.stats import SetStats
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.costs_paid import Paid, TimesPaid
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.costs import Cost


def offspring(price: Cost) -> Keyword:
    """702.175."""
    young = when(Enters(), CreateCopy(SELF, static(SELF, SetStats(1, 1))), only_if=Paid("offspring"))
    return priced("offspring", price, AlsoPay(price, "offspring"), young)


def squad(price: Cost) -> Keyword:
    """702.157."""
    others = when(Enters(), CreateCopy(SELF, count=TimesPaid("squad")), only_if=Paid("squad"))
    return priced("squad", price, AlsoPay(price, "squad", repeats=True), others)
