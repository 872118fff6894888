"""Keywords that are a triggered ability which creates tokens."""

from server.cards.keywords.evergreen import FLYING
from server.cards.notation.building import token, when
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.permanents import AddCounters
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.references import SELF
from server.cards.notation.triggers.zones_and_steps import Dies, Enters
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword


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
