"""Differences, and numbers and facts about an object's counters, colors, size and mana symbols."""

from functools import reduce
from typing import Literal

from server.cards.notation.objects.comparisons import Limit, Relation
from server.cards.notation.objects.filters import YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.likeness import Parity
from server.cards.notation.objects.qualities import Measure, WithKeyword
from server.cards.notation.values.amounts import CountersOn, Plus
from server.cards.notation.values.conditions import Compares, Either, Matches
from server.cards.notation.values.measures import Half, Kinds
from server.cards.notation.values.tallies import (
    AllCountersOn,
    ManaSymbols,
    Minus,
    NamesAmong,
    QualitiesOf,
    SummaryOfThose,
)
from server.cards.oracle.grammar.objects.suffixes import in_passing
from server.cards.oracle.grammar.values.amounts import measure_of, number_of
from server.cards.oracle.grammar.values.conditions import compares, has_counters, note_counters
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Condition, Number

rule("amount", "(<term>|<number>) minus <term>", "(<term>|<x>|<spelled>) minus <number>")(lambda _, *both: Minus(*both))
rule("amount", "<x> plus <number>", "<number> plus <x>")(lambda _, *both: Plus(*both))
rule("figure", "<x> plus <#number>")(lambda _, amount, more: Plus(amount, int(more)))
rule("amount", "half <x> , rounded <:up|down>")(lambda _, amount, way: Half(amount, way == "up"))
same("term", "the total number of <countable>")
rule("countable", "<group> and each <group>")(lambda s, one, other: Plus(number_of(s, one), number_of(s, other)))


@rule("term", "the number of counters (on|among) <object>")
@rule("countable", "counter (on|among) <object>")
def all_counters(s: Scope, thing: Referent) -> Number:
    require(not thing.plural or isinstance(thing.known, Each), "several objects have no one number")
    return note_counters(s, thing, "", AllCountersOn(thing.known))


rule("term", "the number of <counter> counters among <public_group>")(lambda _, name, g: CountersOn(g, name))
rule("countable", "<counter> counter among <public_group>")(lambda _, name, among: CountersOn(among, name))
rule("fact", "<single> (has|had) <counters> counter(s) on it")(lambda s, it, n: Compares(all_counters(s, it), n))
rule("fact", "<single> (has|had) counters on it")(lambda s, it: Compares(all_counters(s, it), Limit(">=", 1)))
rule("fact", "there are <counters> counters (on|among) <object>")(lambda s, n, it: Compares(all_counters(s, it), n))
rule("fact", "<single> (has|had) <counter> counters on it")(
    lambda s, it, name: has_counters(s, it, Limit(">=", 1), name)
)
rule("fact", "<single> (doesn't|didn't) have (a|an) <counter> counter on it")(
    lambda s, thing, name: has_counters(s, thing, Limit("==", 0), name)
)
rule("fact", "<single> (doesn't|didn't) have <keyword_name>")(lambda _, it, name: Matches(it.known, ~WithKeyword(name)))
rule("fact", "<single> (has|had) <measure> <limit>")(lambda s, it, what, n: compares(s, measure_of(s, it, what), n))
rule("fact", "<term> (is|was) <figure>")(lambda s, amount, number: compares(s, amount, Limit("==", number)))
rule("fact", "<object's> mana value (is|was) <:odd|even>")(lambda _, it, word: Matches(it.known, Parity(word == "odd")))


@rule("fact", "<single> has <comparative> <:power|toughness|mana value|power or toughness> than <&single>")
def outsizes(s: Scope, thing: Referent, relation: Relation, measures: str, phrase: Phrase) -> Condition:
    other = in_passing(s, phrase)
    sizes = [(measure_of(s, thing, each), measure_of(s, other, each)) for each in measures.split(" or ")]
    return reduce(Either, (compares(s, its, Limit(relation, others)) for its, others in sizes))


@rule("countable", "of <object's> colors")
@rule("term", "the number of colors <single> (is|was)")
def colors_of(s: Scope, thing: Referent) -> Number:
    require(not thing.plural, "several objects have no one number")
    return QualitiesOf("color", thing.known)


rule("term", "the number of permanent types among <public_group>")(
    lambda _, among: QualitiesOf("permanent type", among)
)
rule("fact", "there are <limit> permanent types among <public_group>")(
    lambda _, limit, among: Compares(QualitiesOf("permanent type", among), limit)
)
meanings("variety", {"different mana value": "different mana values", "different power(s)": "different powers"})
rule("fact", "there are five <variety> among <public_group>")(
    lambda _, variety, among: Compares(Kinds(variety, among), Limit(">=", 5))
)
rule("costs_of", "the mana costs of <public_group>")(lambda _, among: among)
rule("costs_of", "<object's> mana cost")(lambda _, thing: thing.known)
rule("countable", "<color> mana symbol in <costs_of>")(lambda _, color, these: ManaSymbols(color, these))
rule("term", "the number of <color> mana symbols in <costs_of>")(lambda _, color, these: ManaSymbols(color, these))
rule("term", "the number of differently named <public_group>", weak=True)(lambda _, among: NamesAmong(among))


@rule("fact", "you control <limit> <public_group> with different names", weak=True)
def with_different_names(s: Scope, limit: Limit, among: Each) -> Condition:
    require(among.zone == "battlefield" and limit.relation == ">=", "it is unclear what is counted")
    return Compares(NamesAmong(Each(among.filter & YOURS)), limit)


@rule("term", "the <:greatest|total> <measure> (among|of) <those>", weak=True)
def of_those(s: Scope, how: Literal["greatest", "total"], measure: Measure, things: Referent) -> Number:
    require(measure == "mana value" or "creature" in things.nouns, "they may have no such number")
    return SummaryOfThose(how, measure, things.known)


rule("term", "their <:total> <measure>")(lambda s, how, measure: of_those(s, how, measure, s.pronoun(plural=True)))
