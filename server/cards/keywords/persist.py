"""702.79: persist."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.effects.moves import Put
from server.cards.notation.objects.filters import WithCounters
from server.cards.notation.objects.references import IT, SELF
from server.cards.notation.triggers.zone_changes import Dies
from server.cards.notation.values.conditions import Matches
from server.rules.core.model.abilities import Keyword

PERSIST: Final = Keyword(
    "persist",
    (
        when(
            Dies(),
            Put(IT, "battlefield", counter="-1/-1", counters=1),
            only_if=Matches(SELF, ~WithCounters("-1/-1")),
        ),
    ),
)
