"""Draws that a player may take, unless another player buys them off."""

from server.cards.notation.flow import May, Unless
from server.cards.notation.hand import DrawCards
from server.cards.oracle.grammar.players import one
from server.cards.oracle.parsing import Phrase
from server.cards.oracle.patterns import rule
from server.cards.oracle.scope import Referent, Scope
from server.rules.model.parts import Effect, Number


@rule("option", "you may draw <cards> unless <other_player> <&payment>")
def draw_unless_paid(s: Scope, count: Number, payer: Referent, payment: Phrase) -> Effect:
    with s.paying():
        return Unless(May(DrawCards(count)), one(payer), payment.read(s))
