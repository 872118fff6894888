"""120.10: "the amount of excess damage dealt this way". The last checks see to it that one thing deals it."""

from server.cards.notation.effects.changing.excess_damage import EXCESS
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.values.conditions import Compares
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Condition, Number

meanings("term", {"the [amount of] excess damage dealt [to that creature] this way": EXCESS})


@rule("fact", "excess damage (was|is) dealt [to (a|that) (permanent|creature)] this way")
def excess_was_dealt(s: Scope) -> Condition:
    s.that_much = EXCESS
    return Compares(EXCESS, Limit(">=", 1))


@rule("term", "that excess damage")
def that_excess(s: Scope) -> Number:
    require(s.that_much is EXCESS, '"that excess damage" stands for nothing')
    return EXCESS
