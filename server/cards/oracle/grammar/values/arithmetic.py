"""Fractions, "whichever is greater", differences, and counts over two zones."""
rule("amount", "(<term>|<number>) or <term> , whichever is greater", weak=True)(lambda _, a, b: GreaterOf(a, b))
rule("life", "a third of <player's> life , rounded up")(lambda _, who: Fraction(LifeOf(one(who)), 3))
@rule("term", "the difference between <object's> power and [its] toughness", weak=True)
def lopsidedness(s: Scope, thing: Referent) -> Number:
    require(not thing.plural, "several objects have no one power")
    return Gap(PowerOf(thing.known), ToughnessOf(thing.known))
@rule("term", "the [total] number of <group> you own in exile and in your graveyard", weak=True)
def exiled_and_buried(s: Scope, group: Group) -> Number:
    require(group.zone is None and not group.other, "they are no cards")
    return Plus(Count(Each(group.plain & OwnedBy(YOU), "exile")), Count(Each(group.plain, "graveyard", YOU)))
meanings("spelled", {"thirty": 30, "forty": 40, "fifty": 50})
