"""`count` is a number of things, `figure` a quantity, `limit` a bound on either, and `amount` one from the game."""

from typing import Final

from server.cards.notation.effects.binding import DefinedX
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.values.amounts import Plus, X, times
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Scope, Unreadable, require
from server.rules.core.model.parts import Number

_SPELLED: Final = """
    one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty
""".split()

meanings("spelled", {word: number for number, word in enumerate(_SPELLED, 1)})
meanings("spelled", {"thirty": 30, "forty": 40, "fifty": 50})
meanings("count", {"(a|an)": 1})
same("count", "<spelled>", "<x>")
same("figure", "<x>")
rule("figure", "<#number>")(lambda _, digits: int(digits))
same("number", "<spelled>", "<figure>")


@rule("x", "X")
def x(s: Scope) -> Number:
    return X if s.x is None else s.x


@rule("count", "that many")
@rule("figure", "that much")
def that_much(s: Scope) -> Number:
    if s.that_much is None:
        raise Unreadable('"that much" stands for nothing')
    return s.that_much


rule("figure", "twice <figure>")(lambda _, amount: times(2, amount))
rule("figure", "<spelled> times <x>")(lambda _, factor, amount: times(factor, amount))
rule("count", "<spelled> times <x>")(lambda _, factor, amount: times(factor, amount))
rule("count", "twice <count>")(lambda _, amount: times(2, amount))

rule("limit", "<number> or (more|greater)", "at least <number>")(lambda _, number: Limit(">=", number))
rule("limit", "<number> or (less|fewer)")(lambda _, number: Limit("<=", number))
rule("limit", "exactly <number>")(lambda _, number: Limit("==", number))
meanings("relation", {"(less|fewer) than": "<", "less than or equal to": "<=", "equal to": "=="})
meanings("relation", {"(greater|more) than": ">", "greater than or equal to": ">="})
rule("limit", "<relation> (<number>|<amount>)")(lambda _, relation, number: Limit(relation, number))

same("amount", "<term>")
rule("amount", "(<term>|<number>) plus <term>", "<term> plus <number>")(lambda _, first, second: Plus(first, second))
rule("term", "twice <term>")(lambda _, amount: times(2, amount))
rule("term", "<spelled> times <term>")(lambda _, factor, amount: times(factor, amount))


def stats(s: Scope, text: str) -> tuple[Number, Number]:
    """The two halves of "+1/-1" or "X/X"."""
    power, toughness = (_signed(s, half) for half in text.split("/"))
    return power, toughness


def _signed(s: Scope, text: str) -> Number:
    require("*" not in text, "a star stands for nothing")
    return times(-1 if text[0] == "-" else 1, x(s)) if text.endswith("X") else int(text)


@rule("where", ", where X is <amount>")
def where(s: Scope, amount: Number) -> DefinedX:
    require(s.x is None and not s.announces_x, "X is defined twice")
    require(isinstance(amount, int) or X not in amount.walk(), "X is defined by itself")
    s.x = DefinedX(s.new_name("X").name, amount)
    return s.x
