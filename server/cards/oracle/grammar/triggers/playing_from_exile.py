"""Triggers about playing a card from exile."""

from server.cards.notation.objects.filters import CARD, SPELL
from server.cards.notation.statics.prohibitions import CastFrom
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.playing_from_exile import PlaysLandFromExile
from server.cards.oracle.parser.patterns import rule

rule(
    "event",
    "you play a land from exile or cast a spell from exile",
    "you cast a spell from exile or play a land from exile",
    weak=True,
)(lambda _: (PlaysLandFromExile(), Casts(SPELL & CastFrom(("exile",)))))
# 707.12: a copy of a card is cast from exile too, but is no card.
rule("event", "you play a card from exile", weak=True)(
    lambda _: (PlaysLandFromExile(), Casts(SPELL & CARD & CastFrom(("exile",))))
)
