"""702.161, 702.162: living metal, and More Than Meets the Eye."""

from typing import Final

from server.cards.keywords.priced import priced
from server.cards.notation.building import static
from server.cards.notation.costs.casting_terms import PayInstead
from server.cards.notation.objects.references import SELF, YOU
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.values.conditions import TurnOf
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.costs import Cost

CONVERTED: Final = "more than meets the eye"
LIVING_METAL: Final = Keyword(
    "living metal", (static(SELF, AddTypes(("Artifact", "Creature")), as_long_as=TurnOf(YOU)),)
)


def more_than_meets_the_eye(price: Cost) -> Keyword:
    return priced(CONVERTED, price, PayInstead(price, CONVERTED, face=1))
