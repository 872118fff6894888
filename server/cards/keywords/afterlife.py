"""702.135: afterlife."""

from server.cards.keywords.evergreen import FLYING
from server.cards.notation.building import token, when
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.triggers.zone_changes import Dies
from server.rules.core.model.abilities import Keyword


def afterlife(count: int) -> Keyword:
    """702.135a."""
    spirits = CreateTokens(token("WB", "Creature — Spirit", "1/1", FLYING), count)
    return Keyword("afterlife", (when(Dies(), spirits),), str(count))
