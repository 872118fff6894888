"""702.124: the partner abilities. Which cards they pair is a deck rule, in `decklists/commander_rules`."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.effects.choices.search import Find
from server.cards.notation.effects.library import Shuffle
from server.cards.notation.effects.moves import to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Reveal
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.qualities import Named
from server.cards.notation.objects.references import EACH_PLAYER, MOVED
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.triggers.zone_changes import Enters
from server.rules.core.model.abilities import Keyword

PARTNER: Final = Keyword("partner")
CHOOSE_A_BACKGROUND: Final = Keyword("choose a Background")
DOCTORS_COMPANION: Final = Keyword("Doctor's companion")
CAN_LEAD: Final = Keyword("can be your commander")  # 903.3a


def partner_among(group: str) -> Keyword:
    """702.124i."""
    return Keyword("partner", (), f"— {group}")


def partner_with(name: str) -> Keyword:
    """702.124j."""
    player = Targeted(None, EACH_PLAYER)
    find = Find(CARD & Named(name), searcher=player, whose=player)
    fetch = May(steps(find, Reveal(MOVED), to_hand(MOVED), Shuffle(player)), who=player)
    return Keyword("partner", (when(Enters(), fetch),), f"with {name}")
