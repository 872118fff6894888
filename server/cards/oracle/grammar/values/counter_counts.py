"""122: a player's counters, kinds of counters, and those that were put this turn."""

from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.references import EACH_PLAYER
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.counter_counts import (
    CountersOf,
    GotCountersThisTurn,
    KindsOfCounters,
    YouPutCountersThisTurn,
)
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.values.conditions import about
from server.cards.oracle.grammar.values.tallies import all_counters
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope
from server.rules.core.model.parts import Condition, Number, Selector

meanings("player_counter", {name: name for name in ("experience", "rad")})
rule("countable", "<player_counter> counter <player> (has|have)")(lambda _, kind, who: CountersOf(one(who), kind))
rule("term", "the number of <player_counter> counters <player> (has|have)")(
    lambda _, kind, who: CountersOf(one(who), kind)
)
rule("term", "the total number of <player_counter> counters among players")(
    lambda _, kind: CountersOf(EACH_PLAYER, kind)
)


@rule("fact", "<someone> (has|have) <counters> <player_counter> counter(s)")
def has_player_counters(s: Scope, who: Selector, limit: Limit, kind: str) -> Condition:
    return about(who, lambda player: Compares(CountersOf(player, kind), limit))


rule("fact", "<someone> (don't|doesn't) have any <player_counter> counters")(
    lambda s, who, kind: has_player_counters(s, who, Limit("==", 0), kind)
)


@rule("countable", "kind of counter (on|among) <object>")
@rule("term", "the number of [different] kinds of counters (on|among) <object>")
def kinds_of_counters(s: Scope, thing: Referent) -> Number:
    return KindsOfCounters(thing.known)


rule("term", "the number of counters <that> had on it")(all_counters)
rule("fact", "(you|you've) put (a counter|one or more counters) on (a|an) <card_type> this turn")(
    lambda _, name: YouPutCountersThisTurn(name.title())
)
rule("fact", "(you|you've) put (a|one or more) [<counter>] counter(s) on <self> this turn")(
    lambda _, kind, it: GotCountersThisTurn(it.known, kind or "", True)
)
rule("fact", "a [<counter>] counter was put on <self> this turn")(
    lambda _, kind, it: GotCountersThisTurn(it.known, kind or "")
)
