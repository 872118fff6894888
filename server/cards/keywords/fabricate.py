"""702.123: fabricate."""

from server.cards.notation.building import token, when
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.references import SELF
from server.cards.notation.triggers.zone_changes import Enters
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
