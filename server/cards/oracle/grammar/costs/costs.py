"""`cost`: what stands before an ability's colon. `payment` is a cost that is written as an instruction."""

import re

from msgspec.structs import replace

from server.cards.notation.costs.costs import TAP, AlsoPay, PayInstead, PayLife, SpendOnlyOnX, cost
from server.cards.notation.costs.mana_costs import GenericMana, Waterbend
from server.cards.notation.costs.permanent_costs import UntapSelf
from server.cards.notation.effects.binding import DefinedX, Defining
from server.cards.notation.effects.counters import PayEnergy
from server.cards.notation.values.amounts import times
from server.cards.oracle.assembly.mana_abilities import as_mana_ability
from server.cards.oracle.grammar.sentences.clauses import unless_paid
from server.cards.oracle.grammar.values.costs_paid import ADDITIONAL, noting_what_is_controlled
from server.cards.oracle.grammar.values.numbers import x
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability, Activated
from server.rules.core.model.costs import Cost, EitherCost
from server.rules.core.model.parts import Effect, Number

same("cost", "<cost_part>")
rule("cost", "<cost_part> , <cost>")(lambda _, first, rest: first + rest)
meanings("cost_part", {"{T}": TAP, "{Q}": cost(UntapSelf())})
same("payment", "<payment_part>")
rule("payment", "<payment_part> and <payment_part>")(lambda _, first, second: first + second)
listing("payment_parts_or", "payment_part", "or")
same("payment_part", "<mana_payment>")


@rule("payment", "<payment_parts_or>")
def either_cost(s: Scope, costs: tuple[Cost, ...]) -> Cost:
    return cost(EitherCost(costs))


@rule("cost_part", "<payment>")
def instruction(s: Scope, payment: Cost) -> Cost:
    s.announces_x = s.announces_x or payment.has_x
    return payment


@rule("cost_part", "<#mana>")
def mana(s: Scope, symbols: str) -> Cost:
    s.announces_x = s.announces_x or "{X}" in symbols
    return Cost(symbols)


@rule("mana_payment", "pay(s) <#mana>")
def pay_mana(s: Scope, symbols: str) -> Cost:
    if symbols == "{X}":
        return cost(GenericMana(x(s)))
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


@rule("clause", "<&plain_clause> unless <&player> <&scaled_payment>")
def unless_paid_for_each(s: Scope, clause: Phrase, payer: Phrase, payment: Phrase) -> Effect:
    """The amount is fixed first, since "you" is the payer while a cost is paid."""
    effect = unless_paid(s, clause, payer, payment)
    defined, s.x = s.x, None
    assert isinstance(defined, DefinedX)
    return Defining(effect, defined)


rule("clauses", "<&option> unless <&player> <&payment>")(unless_paid)


@rule("cost", "[<:+|->] <#number>")
def loyalty_cost(s: Scope, sign: str | None, amount: str) -> Cost:
    require(sign or amount == "0", "a number is no cost")
    return Cost(loyalty=int(f"{sign or ''}{amount}"))


@rule("static", "as an additional cost to cast this spell , [<:you may>] <payment>")
def additional_cost(s: Scope, optional: str | None, payment: Cost) -> tuple[Ability, ...]:
    require(not (optional and payment.has_x), "X depends on an optional cost")
    s.announces_x = True
    return (AlsoPay(payment, ADDITIONAL if optional else None), *noting_what_is_controlled(payment))


rule("static", "you may <payment> rather than pay this spell 's mana cost")(lambda _, payment: (PayInstead(payment),))


@rule("ability", "<activated> spend only <color> mana on X .")
def spend_only(s: Scope, ability: Activated, color: str) -> tuple[Ability, ...]:
    require(ability.cost.mana_cost.x, "there is no X to pay for")
    return (as_mana_ability(replace(ability, cost=replace(ability.cost, x_mana=color))),)


@rule("static", "spend only <color> mana on X")
def spend_only_on_spell(s: Scope, color: str) -> tuple[Ability, ...]:
    require("{X}" in s.traits.mana_cost and not s.granted, "there is no X to pay for")
    return (SpendOnlyOnX(Cost(x_mana=color)),)
