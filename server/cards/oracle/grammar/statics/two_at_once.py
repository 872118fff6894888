"""One condition for two continuous effects, as lieutenants have it."""

from server.cards.oracle.grammar.statics.continuous import as_long_as
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.parts import Condition


@rule("static", "<while> , <continuous> and <continuous>", weak=True)
def both_while(s: Scope, condition: Condition, first: Continuous, second: Continuous) -> tuple[Ability, ...]:
    return *as_long_as(s, condition, first), *as_long_as(s, condition, second)
