"""Permanents that strengthen several kinds of creature, or each by the number of the others."""

from server.cards.keywords.evergreen import DEATHTOUCH
from server.cards.notation.building import static
from server.cards.notation.objects.filters import CREATURE, OTHER, YOURS, Subtype, Supertype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import Together
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.tallies import Minus
from server.cards.one_offs.index import one_off

one_off(
    "Death Baron",
    "e33921542243",
    static(
        Together((Each(Subtype("Skeleton") & YOURS), Each(OTHER & Subtype("Zombie") & YOURS))),
        Boost(1, 1),
        grant(DEATHTOUCH),
    ),
)

_legends = Each(Supertype("Legendary") & CREATURE & YOURS)
# Each of them is one of those that are counted.
_other_legends = Minus(Count(_legends), 1)
one_off("Heroes' Podium", "27d55d440aaf", static(_legends, Boost(_other_legends, _other_legends)))
