"""509.4: tokens that are created blocking."""

from server.cards.notation.effects.changing.entering_blocking import CreateBlocking
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.oracle.grammar.effects.moves import made
from server.cards.oracle.grammar.effects.tokens import tokens
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect, Number


@rule("action", "create(s) <count> <token> that ('s|are) blocking <object>")
def create_blocking(s: Scope, count: Number, kind: CreateTokens, attacker: Referent) -> Effect:
    require(not attacker.plural, "it is unclear which they block")
    effect = CreateBlocking(tokens(s, count, None, kind, None), attacker.permanent)
    return made(s, effect, "token", "creature", "permanent", plural=count != 1)
