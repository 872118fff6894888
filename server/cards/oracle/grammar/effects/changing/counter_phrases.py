"""122: further ways to say that counters are put, removed, moved or counted."""

import dataclasses

from server.cards.notation.effects.changing.chosen_counters import MoveAllCounters
from server.cards.notation.effects.counters import AddCounters, RemoveAnyCounter, RemoveCounters
from server.cards.notation.effects.sequencing import OneOf
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import PERMANENT, YOURS, WithCounters
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.relations import WithAnyCounter, WithSoManyCounters
from server.cards.notation.values.amounts import CountersOn
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.history import GoneThisTurn
from server.cards.oracle.grammar.effects.changing.chosen_counters import put_a_choice, remove_those
from server.cards.oracle.grammar.effects.counters import put_counters
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.grammar.objects.objects import picked
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect, Number

rule("action", "put (another|an additional) <counter> counter on <object>", weak=True)(
    lambda s, kind, it: put_counters(s, 1, kind, it)
)
rule("action", "put <counter> counters on <object> equal to <amount>", weak=True)(
    lambda s, kind, it, n: put_counters(s, n, kind, it)
)
rule("action", "put (a|an) <counters_or> counter on <object>", weak=True)(
    lambda s, kinds, it: put_a_choice(s, tuple((each, 1) for each in kinds), it)
)
rule("action", "remove (them [all]|all of them from it)", weak=True)(remove_those)


@rule("action", "put <count> <counter> counter(s) on (<that>|<those>)", weak=True)
def put_on_exiled(s: Scope, count: Number, counter: str, cards: Referent) -> Effect:
    return AddCounters(cards.within("exile"), counter, count)


@rule("action", "put (a|an) <counter> counter on <object> or remove one from it")
def put_or_remove(s: Scope, counter: str, thing: Referent) -> Effect:
    require(not thing.plural, "numbers disagree")
    return OneOf((AddCounters(thing.permanent, counter), RemoveCounters(thing.permanent, counter, 1)))


@rule("action", "remove a counter from <a_group>", weak=True)
def remove_from_one(s: Scope, group: Group) -> Effect:
    """608.2d: one that has a counter."""
    return RemoveAnyCounter(
        picked(s, Some(dataclasses.replace(group, plain=group.plain & WithAnyCounter())), None).permanent
    )


@rule("action", "move all counters from <object> onto <object>")
def move_every_kind(s: Scope, origin: Referent, destination: Referent) -> Effect:
    require(not (origin.plural or destination.plural or origin is destination), "it moves counters among several")
    return MoveAllCounters(origin.permanent, destination.permanent)


rule("countable", "<counter> counter on <public_group>", weak=True)(lambda _, kind, among: CountersOn(among, kind))
rule("term", "the number of <counter> counters on <public_group>", weak=True)(
    lambda _, kind, among: CountersOn(among, kind)
)
rule("suffix", "that have <counter> counters on them", weak=True)(lambda _, kind: WithCounters(kind))


@rule("suffix", "with <spelled> or more <counter> counters on (it|them)", weak=True)
def with_so_many(s: Scope, least: int, counter: str) -> Filter:
    return WithSoManyCounters(counter, least)


meanings(
    "fact",
    {
        "a permanent you controlled left the battlefield this turn": Compares(
            GoneThisTurn(PERMANENT & YOURS, "left the battlefield"), Limit(">=", 1)
        )
    },
)
