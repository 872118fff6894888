"""702.122: crew."""

from server.cards.notation.building import activated
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.threshold_costs import TapTotalPower
from server.cards.notation.effects.lasting import modify
from server.cards.notation.objects.filters import CREATURE, OTHER, YOURS
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.types_and_colors import AddTypes
from server.rules.core.model.abilities import Keyword


def crew(power: int) -> Keyword:
    animate = modify(SELF, AddTypes(("Artifact", "Creature")), until="end_of_turn")
    return Keyword("crew", (activated(cost(TapTotalPower(power, OTHER & CREATURE & YOURS)), animate),), str(power))
