"""122.1, 728: experience and rad counters."""

from server.cards.keywords.radiation import RAD, GetRadCounters, RadiationHeals
from server.cards.notation.effects.changing.player_counters import DoubleYourCounters, GetCounters, LoseCounters
from server.cards.notation.values.measures import Half
from server.cards.oracle.grammar.effects.counters import gets_poison
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope
from server.rules.core.model.parts import Effect, Number, Selector


def _getting(kind: str, count: Number, who: Selector) -> Effect:
    return (GetRadCounters if kind == RAD else GetCounters)(kind, count, who)


@rule("action", "get(s) <count> <player_counter> counter(s)")
def gets_counters(s: Scope, count: Number, kind: str) -> Effect:
    return _getting(kind, count, s.actor)


rule("action", "get(s) a number of <player_counter> counters equal to <amount>")(
    lambda s, kind, n: gets_counters(s, n, kind)
)
rule("action", "get(s) a number of poison counters equal to <amount>")(gets_poison)
rule("action", "get(s) half <x> <player_counter> counters , rounded <:up|down>")(
    lambda s, x, kind, way: gets_counters(s, Half(x, way == "up"), kind)
)
rule("action", "give <players> <count> <player_counter> counter(s)")(
    lambda _, who, n, kind: _getting(kind, n, who.known)
)
rule("action", "lose(s) all <player_counter> counters")(lambda s, kind: LoseCounters(kind, s.actor))
rule("action", "double the number of each kind of counter you have")(lambda _: DoubleYourCounters())
meanings("static", {"you gain life rather than lose life from radiation": (RadiationHeals(),)})
