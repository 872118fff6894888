"""702.51, 702.66 and 702.126: convoke, delve and improvise."""

from typing import Final

from server.cards.notation.costs.mana_costs import ExileToPay, TapToPay
from server.cards.notation.objects.filters import ARTIFACT, CREATURE
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.casting_terms import PaysWith

CONVOKE: Final = Keyword("convoke", (PaysWith(TapToPay(CREATURE, by_color=True)),))
DELVE: Final = Keyword("delve", (PaysWith(ExileToPay()),))
IMPROVISE: Final = Keyword("improvise", (PaysWith(TapToPay(ARTIFACT)),))
