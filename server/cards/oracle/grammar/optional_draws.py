"""Draws that a player may take in part, or that another player may buy off."""

from server.cards.notation.flow import May, OneOf, Unless
from server.cards.notation.hand import DrawCards
from server.cards.oracle.grammar.players import one
from server.cards.oracle.parsing import Phrase
from server.cards.oracle.patterns import rule
from server.cards.oracle.scope import Referent, Scope
from server.rules.model.parts import Effect, Number


@rule("plain_clause", "<player> may draw up to <spelled> cards")
def draw_up_to(s: Scope, who: Referent, most: int) -> Effect:
    return OneOf(tuple(DrawCards(count, one(who)) for count in range(most, -1, -1)), one(who))


@rule("option", "you may draw <cards> unless <other_player> <&payment>")
def draw_unless_paid(s: Scope, count: Number, payer: Referent, payment: Phrase) -> Effect:
    with s.paying():
        return Unless(May(DrawCards(count)), one(payer), payment.read(s))
