"""702.137: spectacle."""

from server.cards.keywords.priced import priced
from server.cards.notation.casting_terms import PayInsteadIf
from server.cards.notation.conditions import Compares
from server.cards.notation.history import ForSomeSeat, LifeThisTurn
from server.cards.notation.limits import Limit
from server.cards.notation.references import EACH_ONE, OPPONENTS
from server.rules.model.abilities import Keyword
from server.rules.model.costs import Cost


def spectacle(price: Cost) -> Keyword:
    hurt = ForSomeSeat(OPPONENTS, Compares(LifeThisTurn(EACH_ONE, "lost"), Limit(">=", 1)))
    return priced("spectacle", price, PayInsteadIf(price, "spectacle", hurt))
