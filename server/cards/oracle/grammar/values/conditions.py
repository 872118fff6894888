"""`condition`: what follows "if", "unless" and "as long as"."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from events.values import Zone
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.origins import CastFor
from server.cards.notation.objects.qualities import REMEMBERED_STATUSES, Is, WithKeyword
from server.cards.notation.objects.references import EACH_ONE, EACH_PLAYER, IT_BEFORE, OPPONENTS, SELF, YOU, Players
from server.cards.notation.values.amounts import Count, CountersOn, HandSize, LifeOf, ManaValueOf, PowerOf, ToughnessOf
from server.cards.notation.values.conditions import (
    Both,
    Compares,
    Either,
    ForSomePlayer,
    Matches,
    TurnOf,
    Untrue,
    YouControl,
)
from server.cards.notation.values.measures import Measures
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import THE_CONTROLLER, one
from server.cards.oracle.grammar.values.amounts import number_of
from server.cards.oracle.grammar.values.numbers import x
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Condition, Number, Selector

same("condition", "<fact>")
rule("condition", "<fact> and <fact>")(lambda _, first, second: Both(first, second))
rule("condition", "<fact> or [if] <fact>")(lambda _, first, second: Either(first, second))
meanings("fact", {"it's your turn": TurnOf(YOU), "it's not your turn": Untrue(TurnOf(YOU))})


class Quantity(NamedTuple):
    """How many of a group there must be."""

    group: Group
    limit: Limit


rule("quantity", "<a_group>")(lambda _, group: Quantity(group, Limit(">=", 1)))
rule("quantity", "no <group>")(lambda _, group: Quantity(group, Limit("==", 0)))
rule("quantity", "<limit> <group>")(lambda _, limit, group: Quantity(group, limit))

rule("someone", "you", "<other_player>")(lambda _, who=THE_CONTROLLER: one(who))
meanings("someone", {"an opponent": OPPONENTS, "a player": EACH_PLAYER})


def about(who: Selector, condition: Callable[[Selector], Condition]) -> Condition:
    """For "an opponent", one of them is enough."""
    return ForSomePlayer(who, condition(EACH_ONE)) if isinstance(who, Players) else condition(who)


@rule("fact", "<someone> control(s) <quantity>")
def controls(s: Scope, who: Selector, quantity: Quantity) -> Condition:
    group, limit = quantity
    require(group.zone == "battlefield", "only permanents are controlled")
    filter = group.filter(s)
    if who is YOU and (limit.relation, limit.number) == (">=", 1):
        return YouControl(filter)
    return about(who, lambda player: Compares(Count(Each(filter & ControlledBy(player))), limit))


@rule("fact", "<someone> control(s) <quantity> <:and|or> <quantity>")
def controls_two(s: Scope, who: Selector, first: Quantity, conjunction: str, second: Quantity) -> Condition:
    require(who is YOU or conjunction == "or", "it may be two players")
    require(first.limit.relation == ">=", "it is unclear what is denied")
    return (Both if conjunction == "and" else Either)(controls(s, who, first), controls(s, who, second))


rule("fact", "you don't control <a_group>")(lambda s, group: controls(s, YOU, Quantity(group, Limit("==", 0))))


@rule("fact", "there ('s|is|are) <quantity>", "you have <quantity>")
def there_are(s: Scope, quantity: Quantity) -> Condition:
    return Compares(number_of(s, quantity.group), quantity.limit)


@rule("fact", "<quantity> (is|are) <place>")
def are_in(s: Scope, quantity: Quantity, place: tuple[Zone, Selector]) -> Condition:
    require(quantity.group.zone == ("battlefield" if place[0] == "battlefield" else None), "that cannot be there")
    return there_are(s, Quantity(replace(quantity.group, zone=place[0], whose=place[1]), quantity.limit))


meanings("hand_size", {"no cards": Limit("==", 0), "a card": Limit(">=", 1)})
same("hand_size", "<limit> card(s)")
rule("fact", "<someone> (has|have) <hand_size> in hand")(
    lambda _, who, n: about(who, lambda p: Compares(HandSize(p), n))
)
rule("fact", "<someone> (has|have) <limit> life")(lambda _, who, n: about(who, lambda p: Compares(LifeOf(p), n)))


@rule("fact", "<term> (is|was) <limit>")
def compares(s: Scope, amount: Number, limit: Limit) -> Condition:
    if isinstance(amount, PowerOf | ToughnessOf | ManaValueOf):
        return Measures(amount, limit, amount.subject)
    return Compares(amount, limit)


rule("fact", "X is <limit>")(lambda s, limit: Compares(x(s), limit))

same("description", "<adjective>")


@rule("description", "<a_group>")
def being_a(s: Scope, group: Group) -> Filter:
    require(not group.other and group.whose is EACH_PLAYER, "it is more than a description")
    return group.plain


meanings("description", {word: Is(word) for word in ("enchanted", "equipped")})


@rule("fact", "<single> <:'s|is|was|isn't|'s not|wasn't> <description>")
def is_a(s: Scope, thing: Referent, verb: str, filter: Filter) -> Condition:
    require(not (thing.known is SELF and isinstance(filter, CastFor)), "it asks about a cost of its own")
    require(not (isinstance(filter, CastFor) and thing.known is SELF and "was" in verb), "that asks what was paid")
    # An object that has left is no longer in combat, and its last known information does not say that it was.
    in_combat = any(isinstance(each, Is) and each.status not in REMEMBERED_STATUSES for each in filter.walk())
    require(not in_combat or thing.current is thing.known, "it asks about an object that has left")
    has_left = thing.known is IT_BEFORE and "permanent" in thing.nouns
    require(not (has_left and CARD in filter.walk()), "it may ask about the card, not the permanent that it was")
    return Matches(thing.known, ~filter if verb.endswith(("n't", "not")) else filter)


rule("fact", "<single> (has|had) <keyword_name>")(lambda _, thing, name: Matches(thing.known, WithKeyword(name)))
meanings("counters", {"(a|an)": Limit(">=", 1), "no": Limit("==", 0)})
same("counters", "<limit>")


def note_counters(s: Scope, thing: Referent, counter: str, number: Number) -> Number:
    """They are "those counters" from here on. Those of an object that has left are also "that many"."""
    s.counters = thing, counter
    if thing.current is not thing.known:
        s.that_much = s.that_much or number
    return number


@rule("fact", "<single> (has|had) <counters> <counter> counter(s) on it")
def has_counters(s: Scope, thing: Referent, limit: Limit, counter: str) -> Condition:
    return Compares(note_counters(s, thing, counter, CountersOn(thing.known, counter)), limit)


rule("fact", "there are <counters> <counter> counters on <single>")(
    lambda s, n, name, thing: has_counters(s, thing, n, name)
)
