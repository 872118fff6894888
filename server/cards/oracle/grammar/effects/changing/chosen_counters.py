"""122: counters of a kind or number that a player chooses, several at once, and what lasts as long as one does."""

import dataclasses
from typing import Any

from server.cards.keywords.counter_actions import Proliferate
from server.cards.notation.effects.changing.chosen_counters import (
    COUNTERS_REMOVED,
    ModifyWhileCounter,
    MoveChosenCounters,
    RemoveChosenCounters,
)
from server.cards.notation.effects.counters import AddCounters, Distribute, PassOnCounters, RemoveCounters
from server.cards.notation.effects.damage import AnyNumberSharing
from server.cards.notation.effects.lasting import Modify
from server.cards.notation.effects.repeating.for_each import Repeat
from server.cards.notation.effects.sequencing import OneOf, steps
from server.cards.notation.objects.groups import ANY_NUMBER
from server.cards.notation.statics.modifications import UnderYourControl
from server.cards.notation.values.amounts import CountersOn
from server.cards.notation.values.tallies import Minus
from server.cards.oracle.grammar.effects.counters import put_several_kinds
from server.cards.oracle.grammar.effects.lasting import lasting
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.objects import one_target
from server.cards.oracle.grammar.statics.modifications import Modifications
from server.cards.oracle.grammar.values.numbers import that_much
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.core.model.parts import Effect, Number

Batches = tuple[tuple[str, Number], ...]

meanings("some_counters", {"any number of": (ANY_NUMBER, True)})
rule("some_counters", "[<:up to>] (<spelled>|<x>)")(lambda _, up_to, count: (count, up_to is not None))


@rule("action", "remove <some_counters> [<counter>] counter(s) from <object>", weak=True)
def remove_chosen(s: Scope, how_many: tuple[Number, bool], counter: str | None, thing: Referent) -> Effect:
    require(not thing.plural and (how_many[1] or not counter), "it is the plainer action")
    s.that_much = s.that_much or COUNTERS_REMOVED
    return RemoveChosenCounters(thing.permanent, counter or "", *how_many)


@rule("action", "remove any number of [<counter>] counters from among <everything>")
def remove_from_among(s: Scope, counter: str | None, things: Referent) -> Effect:
    return RemoveChosenCounters(things.permanent, counter or "", ANY_NUMBER, True)


@rule("action", "remove all [<counter>] counters from <picked>")
def remove_all_from_picked(s: Scope, counter: str | None, things: Referent) -> Effect:
    return RemoveCounters(things.permanent, counter, None)


@rule("action", "remove a <counter> counter from each of <picked>")
def remove_one_from_each(s: Scope, counter: str, things: Referent) -> Effect:
    s.that_much = COUNTERS_REMOVED
    return RemoveCounters(things.permanent, counter, 1)


@rule("action", "remove all but one <counter> counter from <single>")
def remove_all_but_one(s: Scope, counter: str, thing: Referent) -> Effect:
    return RemoveCounters(thing.permanent, counter, Minus(CountersOn(thing.known, counter), 1))


@rule("term", "the number of [<counter>] counters removed this way", weak=True)
@rule("countable", "[<counter>] counter removed this way", weak=True)
def counters_removed(s: Scope, _: str | None) -> Number:
    """The last checks see to it that one thing removes them."""
    return COUNTERS_REMOVED


def _those_counters(s: Scope) -> tuple[Referent, str]:
    if s.counters is None:
        raise Unreadable('"those counters" stands for nothing')
    return s.counters


@rule("action", "remove (those counters|all of them)")
def remove_those(s: Scope) -> Effect:
    thing, counter = _those_counters(s)
    return RemoveCounters(thing.permanent, counter or None, None)


@rule("action", "put (those counters|the same number of each kind of counter) on <object>")
def put_those(s: Scope, destination: Referent) -> Effect:
    origin, counter = _those_counters(s)
    require(not counter and origin is not destination, "they are not all of its counters")
    return PassOnCounters(origin.known, destination.permanent)


rule("count", "that number of")(that_much)
meanings("moved_counters", {"a counter": ("", 1), "any number of counters": ("", ANY_NUMBER)})
rule("moved_counters", "any number of <counter> counters")(lambda _, counter: (counter, ANY_NUMBER))


@rule("action", "move <moved_counters> from [among] <&object> onto <&object>")
def move_chosen(s: Scope, counters: tuple[str, int], first: Phrase, second: Phrase) -> Effect:
    origin = first.read(s)
    if second.first_word in ("it", "that"):
        s.forget(origin)
    destination = second.read(s)
    require(counters[1] != 1 or not (origin.plural or destination.plural), "it moves one counter among several")
    return MoveChosenCounters(origin.permanent, destination.permanent, *counters)


@rule("targets", "a (second|third) target <group>", weak=True)
def a_further_target(s: Scope, group: Group) -> Referent:
    require(s.targets, "there is no first")
    return one_target(s, "another", group)


listing("counters_or", "counter", "or")
listing("counter_batches_or", "counter_batch", "or")
rule("choice_of_counters", "(a|an) <counters_or> counter")(lambda _, kinds: tuple((each, 1) for each in kinds))
rule("choice_of_counters", "a counter from among <counters_and>")(lambda _, kinds: tuple((each, 1) for each in kinds))
listing("counters_and", "counter", "and")
same("choice_of_counters", "<counter_batches_or>")


@rule("action", "put (your choice of <choice_of_counters>|<counter_batches_or>) on <object>", weak=True)
def put_a_choice(s: Scope, batches: tuple[tuple[str, Number], ...], thing: Referent) -> Effect:
    require(not thing.plural, "each might get another kind")
    return OneOf(tuple(AddCounters(thing.permanent, *each) for each in batches))


@rule("action", "put <counter_batches> on <object> and <counter_batches> on <object>")
def several_kinds_on_two(s: Scope, first: Batches, one: Referent, second: Batches, other: Referent) -> Effect:
    return steps(put_several_kinds(s, first, one), put_several_kinds(s, second, other))


@rule("action", "put <counter_batch> on <targets> , <counter_batch> on <targets> , and <counter_batch> on <targets>")
def put_on_three(s: Scope, *parts: Any) -> Effect:
    return steps(*(AddCounters(thing.permanent, *batch) for batch, thing in zip(parts[::2], parts[1::2], strict=True)))


@rule("action", "distribute <count> <counter> counters among <how_many> [<:other>] target <group>", weak=True)
def distribute_among_some(
    s: Scope, total: Number, counter: str, how_many: tuple[Number, bool], other: str | None, group: Group
) -> Effect:
    require(how_many[1] and group.zone == "battlefield" and group.plural, "it shares counters among no permanents")
    among = s.target(
        AnyNumberSharing(dataclasses.replace(group, other=bool(other)).each(s), None, how_many[0], dividing=total)
    )
    s.mention(group.referent(among, plural=True))
    return Distribute(among, counter, total)


rule("action", "proliferate (<x>|<spelled>) times")(lambda _, count: Repeat(count, Proliferate()))


@rule("effect", "<object> [each] <predicates> for as long as it has (a|an) <counter> counter on it")
def while_it_has_a_counter(s: Scope, thing: Referent, modifications: Modifications, counter: str) -> Effect:
    effect = lasting(s, thing, modifications, "counter_removed")
    if not isinstance(effect, Modify):
        raise Unreadable("the group would have to be remembered")
    return ModifyWhileCounter(effect.subject, effect.effect, effect.until, counter)


@rule("action", "gain control of <object> for as long as it has (a|an) <counter> counter on it")
def control_while_it_has_a_counter(s: Scope, thing: Referent, counter: str) -> Effect:
    return while_it_has_a_counter(s, thing, (UnderYourControl(),), counter)


rule("effect", "for as long as <that> has (a|an) <counter> counter on it , it <predicates>", weak=True)(
    lambda s, thing, counter, modifications: while_it_has_a_counter(s, thing, modifications, counter)
)
