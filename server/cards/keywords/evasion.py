"""The evasion keywords besides flying and menace. The rules for blocking carry out those that have no parts."""

from typing import Final

from server.cards.notation.building import static
from server.cards.notation.objects.filters import LAND
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.combat_rules import Landwalk
from server.rules.core.model.abilities import Keyword

EVASION: Final = tuple(Keyword(name) for name in ("fear", "horsemanship", "intimidate", "shadow", "skulk"))


def landwalk(name: str, kind: Filter) -> Keyword:
    """702.14."""
    return Keyword(name, (static(SELF, Landwalk(kind & LAND)),))
