"""107.14: getting and paying energy."""

from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.energy import EnergyPaid, GetEnergy, PayAnyEnergy, PayEnergy
from server.cards.notation.effects.optional import MayPay
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Effect

same("energy", "(<spelled>|<x>|<that_many>) {E}")
rule("action", "get(s) <energy>")(lambda s, amount: GetEnergy(amount, s.actor))
rule("action", "get(s) an amount of {E} equal to <amount>")(lambda s, amount: GetEnergy(amount, s.actor))
rule("option", "you may pay an amount of {E} equal to <amount>")(lambda _, amount: MayPay(cost(PayEnergy(amount))))


@rule("energy", "<#symbols>")
def energy(s: Scope, symbols: str) -> int:
    require(not symbols.replace("{E}", ""), "that is no energy")
    return symbols.count("{E}")


@rule("option", "you may pay any amount of {E}")
def pay_any_energy(s: Scope) -> Effect:
    s.that_much = EnergyPaid()
    return PayAnyEnergy()
