"""`cost`: what stands before an ability's colon. `payment` is a cost that is written as an instruction."""

from dataclasses import replace

from server.cards.notation.costs import SACRIFICE_THIS, TAP, AlsoPay, PayInstead, PayLife, SacrificeCost, cost
from server.cards.oracle.grammar.groups import Some
from server.cards.oracle.patterns import meanings, rule, same
from server.cards.oracle.scope import Referent, Scope, Unreadable, require
from server.rules.model.abilities import Ability
from server.rules.model.costs import Cost

same("cost", "<cost_part>")
rule("cost", "<cost_part> , <cost>")(lambda _, first, rest: first + rest)
meanings("cost_part", {"{T}": TAP})
same("cost_part", "<payment_part>")
same("payment", "<payment_part>")
rule("payment", "<payment_part> and <payment_part>")(lambda _, first, second: first + second)
same("payment_part", "<mana_payment>")


@rule("cost_part", "<#mana>")
def mana(s: Scope, symbols: str) -> Cost:
    s.announces_x = s.announces_x or "{X}" in symbols
    return Cost(symbols)


@rule("mana_payment", "pay(s) <#mana>")
def pay_mana(s: Scope, symbols: str) -> Cost:
    require("{X}" not in symbols, "X is not announced")
    return Cost(symbols)


rule("mana_payment", "pay(s) <#number> life")(lambda _, amount: cost(PayLife(int(amount))))


@rule("payment_part", "sacrifice(s) <self>")
def sacrifice_this(s: Scope, itself: Referent) -> Cost:
    s.update(itself, replace(itself, current=None))
    return cost(SACRIFICE_THIS)


@rule("payment_part", "sacrifice(s) <some> [of their choice]")
def sacrifice_some(s: Scope, some: Some) -> Cost:
    group, count, up_to = some
    if up_to or not isinstance(count, int) or group.zone != "battlefield":
        raise Unreadable("the cost is not fixed")
    return cost(SacrificeCost(group.filter(s), count))


@rule("cost", "[<:+|->] <#number>")
def loyalty_cost(s: Scope, sign: str | None, amount: str) -> Cost:
    require(sign or amount == "0", "a number is no cost")
    return Cost(loyalty=int(f"{sign or ''}{amount}"))


@rule("static", "as an additional cost to cast this spell , <payment>")
def additional_cost(s: Scope, payment: Cost) -> tuple[Ability, ...]:
    return (AlsoPay(payment),)


rule("static", "you may <payment> rather than pay this spell 's mana cost")(lambda _, payment: (PayInstead(payment),))
