"""702.43, 702.46 and 702.93: modular, soulshift and undying."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.moves import Put, to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ARTIFACT, CREATURE, Subtype, WithCounters
from server.cards.notation.objects.groups import in_your_graveyard
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import IT, SELF
from server.cards.notation.objects.targets import target
from server.cards.notation.replacements.entering import EntersWithCounters
from server.cards.notation.triggers.zone_changes import Dies
from server.cards.notation.values.amounts import CountersOn
from server.cards.notation.values.conditions import Matches
from server.rules.core.model.abilities import Keyword

# 702.93a
UNDYING: Final = Keyword(
    "undying",
    (when(Dies(), Put(IT, "battlefield", counter="+1/+1", counters=1), only_if=Matches(SELF, ~WithCounters("+1/+1"))),),
)


def modular(count: int) -> Keyword:
    """702.43a."""
    bequest = May(AddCounters(target(ARTIFACT & CREATURE), "+1/+1", CountersOn(SELF, "+1/+1")))
    return Keyword("modular", (EntersWithCounters("+1/+1", count), when(Dies(), bequest)), str(count))


def soulshift(limit: int) -> Keyword:
    """702.46a."""
    spirit = target(in_your_graveyard(Subtype("Spirit") & Measuring("mana value", Limit("<=", limit))))
    return Keyword("soulshift", (when(Dies(), May(to_hand(spirit))),), str(limit))
