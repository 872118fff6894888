"""A sentence that follows if a card was not put somewhere, for whatever reason."""

from server.cards.notation.effects.sequencing import If
from server.cards.notation.values.this_way import NonePut
from server.cards.oracle.grammar.values.this_way import Deed, recalled
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope
from server.rules.core.model.parts import Condition

meanings("put_where", {"into your hand": "hand", "onto the battlefield": "battlefield"})


def _none_was(s: Scope, zone: str) -> Condition:
    return NonePut(recalled(s, Deed("put", zone)).now, zone)


@rule("sentence", "if you (don't|didn't) put a card <put_where> this way , <&statement>")
def if_none_was_put(s: Scope, zone: str, statement: Phrase) -> None:
    effect = If(_none_was(s, zone), statement.read(s))
    s.steps += (effect,)


@rule("sentence", "if you (don't|didn't) put (the card|that card|it) <put_where> , <&statement>")
def if_it_was_not_put(s: Scope, zone: str, statement: Phrase) -> None:
    condition = _none_was(s, zone)
    with s.before_moves(len(s.steps) - 1):
        effect = If(condition, statement.read(s))
    s.steps += (effect,)
