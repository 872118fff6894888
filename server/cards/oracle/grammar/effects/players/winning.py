"""104.2b, 104.3e: winning and losing by an effect, and the payment that a pact asks for."""

from server.cards.notation.effects.optional import MayPay
from server.cards.notation.effects.players.in_turn import ONE_OF_THEM
from server.cards.notation.effects.players.winning import LosesGame, WinsGame
from server.cards.notation.objects.references import EACH_ONE
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Effect


@rule("action", "win(s) the game")
def wins(s: Scope) -> Effect:
    require(s.actor not in (EACH_ONE, ONE_OF_THEM), "several players would win")
    return WinsGame(s.actor)


@rule("action", "lose(s) the game")
def loses(s: Scope) -> Effect:
    require(s.actor is not ONE_OF_THEM, "the players would have to lose at once")
    return LosesGame(s.actor)


@rule("statement", "<&mana_payment> . if you don't , <&statement>")
def pay_or_else(s: Scope, payment: Phrase, otherwise: Phrase) -> Effect:
    """118.3c: nobody has to make the mana."""
    with s.paying():
        price = payment.read(s)
    require(payment.first_word == "pay" and not price.parts, "it would have to be paid if it can be")
    return MayPay(price, otherwise=otherwise.read(s))
