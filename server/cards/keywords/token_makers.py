"""Keywords that are a triggered ability which creates tokens."""

from server.cards.keywords.evergreen import FLYING
from server.cards.notation.building import token, when
from server.cards.notation.optional import May
from server.cards.notation.permanents import AddCounters
from server.cards.notation.references import SELF
from server.cards.notation.tokens import CreateTokens
from server.cards.notation.triggers import Dies, Enters
from server.rules.context import Context
from server.rules.model.abilities import Keyword


class _CountersIfStillHere(AddCounters, frozen=True):
    def possible(self, ctx: Context) -> bool | None:
        return bool(ctx.permanents(self.subject))


def fabricate(count: int) -> Keyword:
    """702.123a."""
    servos = CreateTokens(token("", "Artifact Creature — Servo", "1/1"), count)
    choice = May(_CountersIfStillHere(SELF, "+1/+1", count), otherwise=servos)
    return Keyword("fabricate", (when(Enters(), choice),), str(count))


def afterlife(count: int) -> Keyword:
    """702.135a."""
    spirits = CreateTokens(token("WB", "Creature — Spirit", "1/1", FLYING), count)
    return Keyword("afterlife", (when(Dies(), spirits),), str(count))
