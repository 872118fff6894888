"""608.2c: "for each card drawn this way"."""

from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.players.counted_draws import DRAWN, NotingDraws
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Number


@rule("countable", "card drawn this way", weak=True)
def cards_drawn(s: Scope) -> Number:
    last = take_back(s)
    require(type(last) is DrawCards, "it is unclear which draws are meant")
    s.steps += (NotingDraws(last),)
    return DRAWN
