"""122: `counter` is a kind of counter. Putting, removing and moving them, poison, and energy (107.14)."""

import re
from typing import Final

from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.changing.chosen_counters import COUNTERS_REMOVED
from server.cards.notation.effects.counters import (
    AddCounters,
    Distribute,
    DoubleCounters,
    EnergyPaid,
    GetEnergy,
    LoseAllCounters,
    MoveCounters,
    PassOnCounters,
    PayAnyEnergy,
    PayEnergy,
    PlayerAddsCounters,
    RemoveAnyCounter,
    RemoveCounters,
)
from server.cards.notation.effects.damage import AnyNumberSharing
from server.cards.notation.effects.optional import MayPay
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.references import YOU
from server.cards.notation.objects.targets import Targeted
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect, Number

# The rules give these a meaning of their own, which nothing here carries out.
_UNSUPPORTED_COUNTERS: Final = frozenset(
    """
    decayed defense double exalted first rad strike
    """.split()
)
_NO_NAMES: Final = frozenset("a an the that those each all no more additional of any x".split())


@rule("counter", "<#stats>")
def stat_counter(s: Scope, text: str) -> str:
    require(re.fullmatch(r"[+-]\d/[+-]\d", text), "that is no counter")
    return text


@rule("counter", "<#word>")
def named_counter(s: Scope, word: str) -> str:
    require(word.islower() and word not in _NO_NAMES and word not in _UNSUPPORTED_COUNTERS, f"{word} counters")
    return word


meanings("counter", {name: name for name in ("first strike", "double strike")})


@rule("action", "put(s) <count> <counter> counter(s) on <objects>")
def put_counters(s: Scope, count: Number, counter: str, thing: Referent) -> Effect:
    if s.actor is YOU:
        return AddCounters(thing.permanent, counter, count)
    return PlayerAddsCounters(thing.permanent, counter, count, who=s.actor)


rule("counter_batch", "<count> <counter> counter(s)")(lambda _, count, counter: (counter, count))
listing("counter_batches", "counter_batch", "and")


@rule("action", "put(s) <counter_batches> on <objects>")
def put_several_kinds(s: Scope, batches: tuple[tuple[str, Number], ...], thing: Referent) -> Effect:
    require(not isinstance(thing.permanent, Each), "the group may change between the kinds")
    return steps(*(AddCounters(thing.permanent, counter, count) for counter, count in batches))


@rule("action", "put <counter_batch> on <object> and <counter_batch> on <object>")
def put_on_two(
    s: Scope, first: tuple[str, Number], one: Referent, second: tuple[str, Number], other: Referent
) -> Effect:
    return steps(AddCounters(one.permanent, *first), AddCounters(other.permanent, *second))


meanings("count_or_all", {"all": None})
same("count_or_all", "<count>")


@rule("action", "remove <count_or_all> <counter> counter(s) from <object>")
def remove(s: Scope, count: Number | None, counter: str, thing: Referent) -> Effect:
    if count is None:
        s.that_much = s.that_much or COUNTERS_REMOVED
    return RemoveCounters(thing.permanent, counter, count)


rule("action", "remove all counters from <object>")(lambda _, thing: RemoveCounters(thing.permanent, None, None))
rule("action", "remove a counter from <object>")(lambda _, thing: RemoveAnyCounter(thing.permanent))


@rule("action", "move <count_or_all> <counter> counter(s) from <object> onto <&object>")
def move(s: Scope, count: Number | None, counter: str, origin: Referent, phrase: Phrase) -> Effect:
    if phrase.first_word == "it":
        s.forget(origin)
    destination = phrase.read(s)
    require(not origin.plural and not destination.plural, "it moves counters among several")
    return MoveCounters(origin.permanent, destination.permanent, counter, count)


@rule("action", "put <object's> counters on <object>")
def pass_on(s: Scope, origin: Referent, destination: Referent) -> Effect:
    require(origin.current is not origin.known and not origin.plural, "it still has its counters")
    return PassOnCounters(origin.known, destination.permanent)


rule("action", "double the number of <counter> counters on <objects>")(
    lambda _, counter, thing: DoubleCounters(thing.permanent, counter)
)

rule("action", "double the number of each kind of counter on <objects>")(
    lambda _, thing: DoubleCounters(thing.permanent, "")
)

meanings("shared_among", {"one or two": 2, "one , two , or three": 3})


@rule("action", "distribute <count> <counter> counters among <shared_among> target <group>")
def distribute(s: Scope, total: Number, counter: str, most: int, group: Group) -> Effect:
    require(group.zone == "battlefield" and group.plural, "it shares counters among no permanents")
    among = s.target(Targeted(group.each(s), None, most, dividing=total))
    s.mention(group.referent(among, plural=True))
    return Distribute(among, counter, total)


@rule("action", "get(s) <count> poison counter(s)")
def gets_poison(s: Scope, count: Number) -> Effect:
    return AddCounters(s.actor, "poison", count)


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


rule("action", "lose(s) all counters")(lambda s: LoseAllCounters(s.actor))


rule("action", "put(s) a number of <counter> counters on <objects> equal to <amount>", weak=True)(
    lambda s, counter, thing, count: put_counters(s, count, counter, thing)
)
rule("action", "put(s) a number of <counter> counters equal to <amount> on <objects>", weak=True)(
    lambda s, counter, count, thing: put_counters(s, count, counter, thing)
)


@rule("action", "distribute <count> <counter> counters among any number of target <group>")
def distribute_freely(s: Scope, total: Number, counter: str, group: Group) -> Effect:
    require(group.zone == "battlefield" and group.plural, "it shares counters among no permanents")
    among = s.target(AnyNumberSharing(group.each(s), None, ANY_NUMBER, dividing=total))
    s.mention(group.referent(among, plural=True))
    return Distribute(among, counter, total)
