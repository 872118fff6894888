"""107.14: getting energy, and paying "one or more"."""
@rule("event", "you get one or more {E}")
def gets_energy(s: Scope) -> Triggers:
    s.that_much = THAT_MUCH
    return (GetsEnergy(),)
@rule("option", "you may pay one or more {E}")
def pays_some_energy(s: Scope) -> Effect:
    s.that_much = EnergyPaid()
    return MayPaySomeEnergy(PayAnyEnergy())
