"""Rarer ways to name an object again, or to ask what a spell targets."""

from server.cards.notation.effects.stack import AimedAt
from server.cards.notation.objects.filters import YOURS
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import YOU
from server.cards.notation.values.conditions import Matches
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Condition, Selector

rule("that", "the spell", weak=True)(lambda s: s.that("spell"))
rule("that", "that <noun> card", weak=True)(lambda s, noun: s.that(noun.word, "card"))
meanings("suffix", {"you own but don't control": OwnedBy(YOU) & ~YOURS})
rule("aimed_at", "one or more <group>", weak=True)(lambda s, group: group.each(s))


@rule("fact", "<that> targets <aimed_at>", weak=True)
def targets_so(s: Scope, spell: Referent, among: Selector) -> Condition:
    require(spell.zone == "stack", "it is no spell")
    return Matches(spell.known, AimedAt(among))
