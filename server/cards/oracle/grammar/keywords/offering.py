"""702.48: "Rat offering"."""

from server.cards.keywords.offering import offering
from server.cards.notation.objects.filters import ARTIFACT, Subtype
from server.cards.oracle.parser.patterns import rule

rule("keyword", "<#subtype> offering")(lambda _, name: offering(Subtype(name), name))
rule("keyword", "artifact offering")(lambda _: offering(ARTIFACT, "artifact"))
