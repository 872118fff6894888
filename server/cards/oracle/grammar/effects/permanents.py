"""Tapping, counters and regeneration."""

import re
from typing import Final

from server.cards.notation.effects.permanents import AddCounters, Tap, Untap
from server.cards.notation.replacements.life_and_draws import EntersTapped, EntersWithCounters, Regenerate
from server.cards.notation.values.amounts import times
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Effect, Number

# The rules give these a meaning of their own, which nothing here carries out.
_UNSUPPORTED_COUNTERS: Final = frozenset(
    """
    decayed defense double exalted first lore rad strike
    """.split()
)
_NO_NAMES: Final = frozenset("a an the that those each all no more additional of any x".split())

rule("action", "tap(s) <objects>")(lambda _, thing: Tap(thing.permanent))
rule("action", "untap(s) <objects>")(lambda _, thing: Untap(thing.permanent))
rule("action", "regenerate <object>")(lambda _, thing: Regenerate(thing.permanent))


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
    return AddCounters(thing.permanent, counter, count)


@rule("static", "<self> enters tapped")
def enters_tapped(s: Scope, _: Referent) -> tuple[Ability, ...]:
    return (EntersTapped(),)


@rule("static", "<self> enters with <count> <counter> counter(s) on it [for each <countable>]")
def enters_with(s: Scope, _: Referent, count: Number, counter: str, each: Number | None) -> tuple[Ability, ...]:
    s.announces_x = "{X}" in s.traits.mana_cost
    return (EntersWithCounters(counter, count if each is None else times(count, each)),)
