"""707.12: "copy that card", and "the copy"."""

from __future__ import annotations

from server.cards.notation.casting.card_copies import CopyCards
from server.cards.oracle.grammar.effects.moves import made
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect


@rule("action", "copy <object>")
def copy_cards(s: Scope, cards: Referent) -> Effect:
    require("card" in cards.nouns, "it is no card")
    effect = CopyCards(cards.within("exile", "graveyard"))
    return made(s, effect, "copy of a card", zone=cards.zone or "exile", plural=cards.plural)


rule("that", "the copy")(lambda s: s.that("copy of a card"))
rule("those", "the copies")(lambda s: s.that("copy of a card", plural=True))
