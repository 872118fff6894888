"""Artifacts that count the counters of what has left."""

from server.cards.keywords.predefined_tokens import MUTAGEN
from server.cards.notation.building import when
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import CREATURE, YOURS, WithCounters
from server.cards.notation.objects.references import IT_BEFORE
from server.cards.notation.triggers.zone_changes import Leaves
from server.cards.notation.values.amounts import CountersOn
from server.cards.one_offs.index import one_off

one_off(
    "The Ooze",
    "67efdb4acbfc",
    when(Leaves(CREATURE & YOURS & WithCounters("+1/+1")), CreateTokens(MUTAGEN, CountersOn(IT_BEFORE, "+1/+1"))),
)
