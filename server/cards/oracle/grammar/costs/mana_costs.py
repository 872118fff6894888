"""118: the parts of a cost that are a number: mana, life and energy."""

import re

from server.cards.notation.costs.costs import PayLife, cost
from server.cards.notation.costs.mana_costs import GenericMana, Waterbend
from server.cards.notation.effects.binding import DefinedX
from server.cards.notation.effects.counters import PayEnergy
from server.cards.notation.values.amounts import Plus, times
from server.cards.oracle.grammar.values.numbers import x
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Number


@rule("cost_part", "<#mana>")
def mana(s: Scope, symbols: str) -> Cost:
    s.announces_x = s.announces_x or "{X}" in symbols
    return Cost(symbols)


@rule("mana_payment", "pay(s) <#mana>")
def pay_mana(s: Scope, symbols: str) -> Cost:
    if symbols == "{X}":
        return cost(GenericMana(x(s), written_as_x=True))
    require("{X}" not in symbols, "X is not announced")
    return Cost(symbols)


rule("mana_payment", "pay(s) (<#number>|<x>) life")(lambda _, n: cost(PayLife(int(n) if isinstance(n, str) else n)))
rule("mana_payment", "pay(s) <energy>")(lambda _, amount: cost(PayEnergy(amount)))
rule("mana_payment", "pay(s) <#mana> and <#number> life")(lambda s, m, n: pay_mana(s, m) + cost(PayLife(int(n))))
rule("mana_payment", "waterbend(s) <generic>")(lambda _, amount: cost(Waterbend(amount=amount)))


@rule("generic", "<#mana>")
def generic(s: Scope, symbols: str) -> int:
    require(re.fullmatch(r"\{\d+\}", symbols), "it is not generic mana")
    return int(symbols[1:-1])


@rule("scaled_payment", "pay(s) <generic> for each <countable>")
def mana_for_each(s: Scope, amount: int, each: Number) -> Cost:
    require(s.x is None and not s.announces_x, "X is defined twice")
    s.x = DefinedX(s.new_name("X").name, times(amount, each))
    return cost(GenericMana(s.x))


@rule("scaled_payment", "pay(s) <generic> plus an additional <generic> for each <countable>")
def mana_and_more_for_each(s: Scope, base: int, amount: int, each: Number) -> Cost:
    return mana_for_each(s, 1, Plus(base, times(amount, each)))
