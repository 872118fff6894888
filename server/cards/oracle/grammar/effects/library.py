"""701.17, 701.22, 701.24, 701.25: milling, scrying, shuffling and surveilling."""

from server.cards.notation.effects.library import Mill, Scry, Shuffle, Surveil
from server.cards.oracle.grammar.effects.piles import pile_of
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope
from server.rules.core.model.parts import Effect, Number

rule("action", "(scry|scries) <figure>")(lambda s, count: Scry(count, s.actor))
rule("action", "surveil <figure>")(lambda _, count: Surveil(count))


@rule("action", "mill(s) <cards>")
def mill(s: Scope, count: Number) -> Effect:
    return pile_of(s, Mill(count, s.actor), "graveyard", plural=count != 1, verb="milled")


@rule("action", "shuffle(s) [(your|their) library]")
def shuffle(s: Scope) -> Effect:
    return Shuffle(s.actor)
