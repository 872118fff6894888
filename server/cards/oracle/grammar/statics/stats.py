"""613.4: power and toughness that are changed, set or switched, and what a star stands for (604.3)."""

import re
from typing import Literal

from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.stats import (
    Boost,
    BoostByOwnCounters,
    DefineOneStat,
    DefineStats,
    SetOneStat,
    SetStats,
    SwitchStats,
)
from server.cards.notation.values.amounts import Plus, times
from server.cards.oracle.grammar.effects.lasting import lasting
from server.cards.oracle.grammar.statics.continuous import checked
from server.cards.oracle.grammar.statics.modifications import Modifications
from server.cards.oracle.grammar.values.numbers import stats
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.parts import Effect, Modification, Number
from server.rules.effects.durations import Duration


@rule("predicate", "get(s) [an additional] <#stats> [for each <countable>]")
def gets(s: Scope, text: str, each: Number | None = None) -> Modifications:
    require(text[0] in "+-", "it is no change")
    power, toughness = stats(s, text)
    return (Boost(power, toughness) if each is None else Boost(times(power, each), times(toughness, each)),)


@rule("base_stats", "base power and toughness <#stats>")
def base_stats(s: Scope, text: str) -> Modifications:
    require(text[0] not in "+-", "it is a change")
    return (SetStats(*stats(s, text)),)


rule("base_stats", "base <:power|toughness> <figure>")(lambda _, stat, number: (SetOneStat(stat, number),))
same("predicate", "(has|have) <base_stats>")


@rule("effect", "<object> [each] get(s) <#stats> <duration> for each <countable>")
def gets_for_each(s: Scope, thing: Referent, text: str, until: Duration, each: Number) -> Effect:
    return lasting(s, thing, gets(s, text, each), until)


@rule("action", "switch <object's> power and toughness [<duration>]")
def switch(s: Scope, thing: Referent, until: Duration | None) -> Effect:
    return lasting(s, thing, (SwitchStats(),), until)


def _defining(s: Scope, thing: Referent, *modifications: Modification) -> tuple[Ability, ...]:
    require(thing.permanent is SELF, "it defines another object")
    return (checked(Continuous(SELF, modifications)),)


@rule("static", "<self> 's power and toughness are each equal to <amount>")
def both_stars(s: Scope, thing: Referent, amount: Number) -> tuple[Ability, ...]:
    return _defining(s, thing, DefineStats(amount, amount))


@rule("static", "<self> 's <:power|toughness> is equal to <amount>")
def one_star(s: Scope, thing: Referent, stat: Literal["power", "toughness"], amount: Number) -> tuple[Ability, ...]:
    return _defining(s, thing, DefineOneStat(stat, amount))


@rule("static", "<self> 's power is equal to <amount> and its toughness is equal to that number plus <figure>")
def stars_apart(s: Scope, thing: Referent, amount: Number, more: Number) -> tuple[Ability, ...]:
    return _defining(s, thing, DefineStats(amount, Plus(amount, more)))


@rule("continuous", "<everything> get(s) <#stats> for each <counter> counter on (it|them)", weak=True)
def by_their_own_counters(s: Scope, things: Referent, text: str, counter: str) -> Continuous:
    require(re.fullmatch(r"[+-]\d/[+-]\d", text), "it is no change")
    power, toughness = map(int, text.split("/"))
    return checked(Continuous(things.permanent, (BoostByOwnCounters(power, toughness, counter),)))
