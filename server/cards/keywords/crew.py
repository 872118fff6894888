"""702.122: crew."""

from server.cards.notation.building import activated
from server.cards.notation.costs import cost
from server.cards.notation.filters import CREATURE, OTHER, YOURS
from server.cards.notation.lasting import modify
from server.cards.notation.modifications import AddTypes
from server.cards.notation.references import SELF
from server.cards.notation.total_costs import TapTotalPower
from server.rules.model.abilities import Keyword


def crew(power: int) -> Keyword:
    animate = modify(SELF, AddTypes(("Artifact", "Creature")), until="end_of_turn")
    return Keyword("crew", (activated(cost(TapTotalPower(power, OTHER & CREATURE & YOURS)), animate),), str(power))
