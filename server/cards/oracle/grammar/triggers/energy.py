"""107.14: getting energy, and paying "one or more"."""

from server.cards.notation.effects.choices.paying_energy import MayPaySomeEnergy, PaySomeEnergy
from server.cards.notation.effects.counters import EnergyPaid
from server.cards.notation.triggers.energy import GetsEnergy
from server.cards.notation.values.amounts import THAT_MUCH
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope
from server.rules.core.model.parts import Effect


@rule("event", "you get one or more {E}")
def gets_energy(s: Scope) -> Triggers:
    s.that_much = THAT_MUCH
    return (GetsEnergy(),)


@rule("option", "you may pay one or more {E}")
def pays_some_energy(s: Scope) -> Effect:
    s.that_much = EnergyPaid()
    return MayPaySomeEnergy(PaySomeEnergy())
