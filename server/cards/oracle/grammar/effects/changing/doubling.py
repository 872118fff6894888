"""701.10, 613.4b: doubling a size, and setting it to an amount."""

from typing import Literal

from server.cards.notation.effects.changing.doubling import doubling
from server.cards.notation.statics.stats import SetOneStat, SetStats
from server.cards.oracle.grammar.effects.lasting import lasting
from server.cards.oracle.grammar.statics.continuous import continuous
from server.cards.oracle.grammar.statics.stats import base_stats
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect, Number
from server.rules.effects.durations import Duration

same("size", "<:power|toughness|power and toughness>")


@rule("action", "double the <size> of <objects> [<duration>]")
def double(s: Scope, stats: str, thing: Referent, until: Duration | None) -> Effect:
    require((until is None) != (s.until is None), "it needs one duration")
    return doubling(thing.permanent, stats, until or s.until or "")


rule("action", "double <object's> <size> [<duration>]")(lambda s, thing, stats, until: double(s, stats, thing, until))


@rule("effect", "<object's> base <size> [each] become(s) (<figure>|equal to <amount>) [<duration>]")
def base_becomes(
    s: Scope,
    thing: Referent,
    stats: Literal["power", "toughness", "power and toughness"],
    number: Number,
    until: Duration | None,
) -> Effect:
    if stats == "power" or stats == "toughness":
        return lasting(s, thing, (SetOneStat(stats, number),), until)
    return lasting(s, thing, (SetStats(number, number),), until)


@rule("effect", "<object's> base power and toughness become(s) <#stats> [<duration>]")
def base_becomes_fixed(s: Scope, thing: Referent, text: str, until: Duration | None) -> Effect:
    return lasting(s, thing, base_stats(s, text), until)


rule("continuous", "<self> 's base <:power|toughness> is equal to <amount>")(
    lambda s, itself, stat, amount: continuous(s, itself, (SetOneStat(stat, amount),))
)
