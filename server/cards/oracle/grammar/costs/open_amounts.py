"""118.12: payments during a resolution whose size the player picks."""

from server.cards.notation.costs.costs import PayLife, cost
from server.cards.notation.costs.counter_costs import CountersCost, RemoveOwnCounters
from server.cards.notation.costs.open_amounts import (
    SO_MANY_PAID,
    MayPayAnyLife,
    MayPayRepeatedly,
    UpToSoManyModes,
)
from server.cards.notation.effects.binding import Reflexive, WhenYouDo
from server.cards.notation.effects.counters import EnergyPaid, PayAnyEnergy
from server.cards.notation.effects.optional import MayPay
from server.cards.notation.objects.filters import CREATURE, YOURS
from server.cards.notation.values.amounts import X
from server.cards.oracle.grammar.sentences.sentences import has_done
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Number


@rule("option", "you may pay any amount of life", weak=True)
def any_amount_of_life(s: Scope) -> Effect:
    s.that_much = SO_MANY_PAID
    return MayPayAnyLife()


@rule(
    "sentences",
    "you may pay <#mana> up to <spelled> times . when you (do|pay this cost one or more times) ,"
    " choose up to that many (—|.) <&modes>",
)
def modes_for_each_payment(s: Scope, each: str, most: int, phrase: Phrase) -> None:
    require(not s.steps and not s.targets and each.count("{") == 1, "the modes follow other instructions")
    modes = phrase.read(s)
    s.targets = ()
    chosen = Triggered(UpToSoManyModes(modes, 0, min(most, len(modes))), WhenYouDo())
    s.steps = (MayPayRepeatedly(Cost(), Reflexive((), chosen), each=each, most=most),)


@rule("term", "the amount of {E} paid this way", weak=True)
def energy_paid(s: Scope) -> Number:
    require(has_done(s, PayAnyEnergy), "no energy was paid")
    return EnergyPaid()


rule("mana_payment", "pay(s) life equal to <amount>", weak=True)(lambda _, amount: cost(PayLife(amount)))


@rule("cost", "- X")
def loyalty_x(s: Scope) -> Cost:
    """107.7."""
    s.announces_x = True
    return Cost(parts=(RemoveOwnCounters("loyalty", X),), loyalty=0)


rule("option", "you may blight <#number>", weak=True)(
    lambda _, count: MayPay(cost(CountersCost(CREATURE & YOURS, 1, "-1/-1", int(count))))
)
