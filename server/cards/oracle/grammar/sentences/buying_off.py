"""Effects that a player may buy off."""

from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.optional import May, Unless
from server.cards.notation.objects.references import Players
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope
from server.rules.core.model.costs import Cost
from server.rules.core.model.node import Words
from server.rules.core.model.parts import Effect, Number


class _AnyPlayer(Players, frozen=True):
    def describe(self, words: Words) -> str:
        return "any player"


@rule("option", "you may draw <cards> unless <other_player> <&payment>")
def draw_unless_paid(s: Scope, count: Number, payer: Referent, payment: Phrase) -> Effect:
    with s.paying():
        return Unless(May(DrawCards(count)), one(payer), payment.read(s))


@rule("statement", "any player may <mana_payment> . if no one does , <statement>")
def unless_anyone_pays(s: Scope, cost: Cost, effect: Effect) -> Effect:
    return Unless(effect, _AnyPlayer(), cost)
