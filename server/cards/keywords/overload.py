"""702.96: overload. The compiler changes the spell's text."""

from typing import Final

from server.cards.keywords.priced import priced
from server.cards.notation.costs.casting_terms import PayInstead
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.costs import Cost

OVERLOAD: Final = "overload"


def overload(price: Cost) -> Keyword:
    return priced(OVERLOAD, price, PayInstead(price, OVERLOAD))
