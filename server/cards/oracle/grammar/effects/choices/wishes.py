"""400.11b: cards from outside the game."""

from server.cards.notation.effects.choices.wishes import Wish
from server.cards.notation.objects.matching import Filter
from server.cards.oracle.grammar.objects.groups import Head
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.rewriting import shape
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Effect


@rule("wished", "(a|an) <head> you own from outside the game")
def wished(s: Scope, head: Head) -> Filter:
    require(head.group.zone is None and not head.group.plural, "it is no card")
    return head.group.plain


rule("action", "reveal <wished> and put it into your hand")(lambda _, card: Wish(card))
rule("action", "put <wished> into your hand")(lambda _, card: Wish(card, revealed=False))


@rule("action", "reveal <wished> or choose a face-up <head> you own in exile . put that card into your hand")
def wish_or_exiled(s: Scope, card: Filter, exiled: Head) -> Effect:
    require(shape(card) == shape(exiled.group.plain), "they are of two kinds")
    return Wish(card, or_exiled=True)
