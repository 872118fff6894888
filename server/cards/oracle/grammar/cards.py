"""Drawing, discarding, and the top of the library."""

from server.cards.notation.hand import Discard, DrawCards
from server.cards.notation.library import Mill, Scry, Surveil
from server.cards.oracle.grammar.moves import made
from server.cards.oracle.patterns import rule, same

same("cards", "<count> card(s)", "(cards|a number of cards) equal to <amount>")
rule("action", "draw(s) <cards>")(lambda s, count: DrawCards(count, s.actor))
rule("action", "discard(s) <cards>")(
    lambda s, count: made(s, Discard(count, s.actor), "card", zone="graveyard", plural=count != 1)
)
rule("action", "mill(s) <cards>")(lambda s, count: Mill(count, s.actor))
rule("action", "scry <#number>")(lambda _, count: Scry(int(count)))
rule("action", "surveil <#number>")(lambda _, count: Surveil(int(count)))
