"""614.1c-d: how permanents enter: tapped or with counters, and on what condition."""

from msgspec.structs import replace

from server.cards.notation.objects.references import SELF
from server.cards.notation.replacements.entering import (
    EntersTapped,
    EntersUnlessPaid,
    EntersWithCounters,
    Manner,
    OthersEnter,
    ThisEnters,
)
from server.cards.notation.values.amounts import CountersOn, PowerOf, ToughnessOf, times
from server.cards.notation.values.conditions import Untrue
from server.cards.notation.values.costs_paid import CastUsing
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Number


@rule("static", "<self> enters tapped")
def enters_tapped(s: Scope, _: Referent) -> tuple[Ability, ...]:
    return (EntersTapped(),)


@rule("static", "<self> enters with <count> <counter> counter(s) on it [for each <countable>]")
def enters_with(s: Scope, _: Referent, count: Number, counter: str, each: Number | None) -> tuple[Ability, ...]:
    s.announces_x = "{X}" in s.traits.mana_cost
    return (EntersWithCounters(counter, count if each is None else times(count, each)),)


meanings("manner", {"tapped": Manner(tapped=True)})
same("manner", "<counter_manner>")
rule("manner", "tapped [and] <counter_manner>")(lambda _, manner: replace(manner, tapped=True))


@rule("counter_manner", "with <count> [additional] <counter> counter(s) on (it|them) [for each <countable>]")
def with_counters(s: Scope, count: Number, counter: str, each: Number | None = None) -> Manner:
    return Manner(counter=counter, count=count if each is None else times(count, each))


rule("counter_manner", "with a number of [additional] <counter> counters on (it|them) equal to <amount>")(
    lambda s, counter, count: with_counters(s, count, counter)
)
rule("counter_manner", "<manner_x> <where>")(lambda _, manner, defined: replace(manner, count=defined.amount))
rule("manner_x", "with <x> [additional] <counter> counters on (it|them)")(with_counters)


def _this_enters(s: Scope, manner: Manner, only_if: Condition | None = None) -> tuple[Ability, ...]:
    # 107.3m
    s.announces_x = "{X}" in s.traits.mana_cost
    # It is not on the battlefield yet, so nothing can be read off it there.
    asks = (node for part in (manner, only_if) if part for node in part.walk())
    require(
        not any(isinstance(node, CountersOn | PowerOf | ToughnessOf) and node.subject is SELF for node in asks),
        "it asks about itself too soon",
    )
    return (ThisEnters(manner, only_if),)


rule("static", "<self> enters <manner>", weak=True)(lambda s, _, manner: _this_enters(s, manner))


@rule("static", "<self> enters <manner> <:if|unless> <condition>")
def enters_if(s: Scope, _: Referent, manner: Manner, word: str, condition: Condition) -> tuple[Ability, ...]:
    return _this_enters(s, manner, condition if word == "if" else Untrue(condition))


@rule("static", "if <condition> , <single> enters <manner>")
def if_enters(s: Scope, condition: Condition, thing: Referent, manner: Manner) -> tuple[Ability, ...]:
    require(thing is s.itself, "it is another permanent")
    return _this_enters(s, manner, condition)


@rule("static", "as <self> enters , you may <payment> . if you don't , <single> enters tapped")
def tapped_unless_paid(s: Scope, _: Referent, cost: Cost, thing: Referent) -> tuple[Ability, ...]:
    require(thing is s.itself, "it is another permanent")
    return (EntersUnlessPaid(Manner(tapped=True), cost=cost),)


@rule("static", "<group> enter <manner>", "each <group> enters <manner>")
def others_enter(s: Scope, group: Group, manner: Manner) -> tuple[Ability, ...]:
    require(group.zone == "battlefield", "they are no permanents")
    return (OthersEnter(manner, group.filter(s)),)


@rule("static", "<self> escapes with <count> <counter> counter(s) on it")
def escapes_with(s: Scope, itself: Referent, count: Number, counter: str) -> tuple[Ability, ...]:
    if not isinstance(count, int):
        raise Unreadable("the number is not fixed")
    return (ThisEnters(Manner(counter=counter, count=count), CastUsing("escape")),)
