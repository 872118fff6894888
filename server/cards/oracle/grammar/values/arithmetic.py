"""Fractions, "whichever is greater", differences, and counts over two zones."""

from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import YOU
from server.cards.notation.values.amounts import Count, LifeOf, Plus, PowerOf, ToughnessOf
from server.cards.notation.values.arithmetic import Fraction, Gap, GreaterOf
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Number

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
