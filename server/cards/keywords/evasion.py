"""The evasion keywords besides flying and menace. The rules for blocking carry out those that have no parts."""

from typing import Final

from server.cards.notation.building import static
from server.cards.notation.combat_rules import Landwalk
from server.cards.notation.filters import LAND
from server.cards.notation.matching import Filter
from server.cards.notation.references import SELF
from server.rules.model.abilities import Keyword

EVASION: Final = tuple(Keyword(name) for name in ("fear", "horsemanship", "intimidate", "shadow", "skulk"))


def landwalk(name: str, kind: Filter) -> Keyword:
    """702.14."""
    return Keyword(name, (static(SELF, Landwalk(kind & LAND)),))
