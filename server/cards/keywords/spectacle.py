"""702.137: spectacle."""

from server.cards.keywords.priced import priced
from server.cards.notation.costs.casting_terms import PayInsteadIf
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.references import EACH_ONE, OPPONENTS
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.history import ForSomeSeat, LifeThisTurn
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.costs import Cost


def spectacle(price: Cost) -> Keyword:
    hurt = ForSomeSeat(OPPONENTS, Compares(LifeThisTurn(EACH_ONE, "lost"), Limit(">=", 1)))
    return priced("spectacle", price, PayInsteadIf(price, "spectacle", hurt))
