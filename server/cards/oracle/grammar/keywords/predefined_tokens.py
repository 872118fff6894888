"""111.10: the tokens that the rules define, and investigating (701.16)."""

from server.cards.keywords.predefined_tokens import PREDEFINED, Investigate
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Scope, require


@rule("bare_token", "<#subtype> token(s)")
def predefined(s: Scope, name: str) -> CreateTokens:
    require(name in PREDEFINED, f"{name} tokens")
    return CreateTokens(PREDEFINED[name])


meanings("repeats", {"twice": 2})
same("repeats", "(<spelled>|<x>|<that_many>) times")
rule("action", "investigate(s) [<repeats>]")(lambda s, count: Investigate(count or 1, s.actor))
