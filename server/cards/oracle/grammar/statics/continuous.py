"""`predicates`: what a continuous effect does to its objects, as a tuple of modifications."""

import re
from typing import Final

from msgspec.structs import replace

from events.values import COMBAT_STEPS
from server.cards.notation.effects.binding import DefinedX, Picked
from server.cards.notation.effects.lasting import Lasting, modify
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import SELF, YOU, Remembered
from server.cards.notation.statics.combat_rules import DefendingPlayer, Evasion
from server.cards.notation.statics.modifications import Grant, LoseAllAbilities, LoseKeywords
from server.cards.notation.statics.stats import Boost, SetOneStat, SetStats, StandingX
from server.cards.notation.values.amounts import AnnouncedX, X, times
from server.cards.notation.values.conditions import TurnOf, Untrue
from server.cards.notation.values.timing import During
from server.cards.oracle.grammar.values.numbers import stats
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.combat.blocking import UNBLOCKABLE
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.node import Node, Words
from server.rules.core.model.object_rules import ObjectRule
from server.rules.core.model.parts import Amount, Condition, Effect, Layer, Modification, Number, Reader, Target
from server.rules.effects.lasting import Duration

Modifications = tuple[Modification, ...]

_ASKS_FOR_STATS: Final = re.compile(r"\b(power|toughness)\b")

same("predicates", "<predicate>")
listing("predicate_list", "predicate", "and")
rule("predicates", "<predicate_list>")(lambda _, groups: sum(groups, ()))


@rule("predicate", "get(s) [an additional] <#stats> [for each <countable>]")
def gets(s: Scope, text: str, each: Number | None = None) -> Modifications:
    require(text[0] in "+-", "it is no change")
    power, toughness = stats(s, text)
    return (Boost(power, toughness) if each is None else Boost(times(power, each), times(toughness, each)),)


@rule("predicate", "(gain(s)|has|have) <granted>")
def gains(s: Scope, abilities: tuple[Ability, ...]) -> Modifications:
    # 604.3a
    defining = any(isinstance(each, Continuous) and Layer.DEFINE_STATS in each.layers for each in abilities)
    require(not defining, "a granted ability defines no characteristic")
    return (Grant(abilities),)


@rule("base_stats", "base power and toughness <#stats>")
def base_stats(s: Scope, text: str) -> Modifications:
    require(text[0] not in "+-", "it is a change")
    return (SetStats(*stats(s, text)),)


rule("base_stats", "base <:power|toughness> <figure>")(lambda _, stat, number: (SetOneStat(stat, number),))
same("predicate", "(has|have) <base_stats>")
meanings("predicate", {"lose(s) all abilities": (LoseAllAbilities(),)})
rule("predicate", "lose(s) <keyword_name>")(lambda _, name: (LoseKeywords((name,)),))
listing("keyword_names", "keyword_name", "and")
rule("predicate", "lose(s) <keyword_names>")(lambda _, names: (LoseKeywords(names),))


def _in_order(modifications: Modifications) -> Modifications:
    """An effect that gives abilities and takes all away leaves those that it gives."""
    return tuple(sorted(modifications, key=lambda each: not isinstance(each, LoseAllAbilities)))


def _is_forgotten(node: Node) -> bool:
    """Whether it needs something that is known only while its spell or ability resolves."""
    parts = node.walk(stop_at=Ability)
    return any(isinstance(each, Target | Remembered | Picked | AnnouncedX | DefinedX) for each in parts)


def lasting(s: Scope, thing: Referent, modifications: Modifications, until: Duration | None) -> Effect:
    require(until is None or s.until is None, "it has two durations")
    subject, duration, modifications = thing.permanent, until or s.until or "", _in_order(modifications)
    asked_later = (each for each in _rules(modifications) if type(each).measure is Modification.measure)
    require(not any(map(_is_forgotten, asked_later)), "a rule would have to remember something")
    # Those that are in combat now will not be by the untap step.
    in_combat = duration == "next_untap" and any(
        isinstance(e, Is) and e.status in ("attacking", "blocking") for e in subject.walk()
    )
    if in_combat or not any(isinstance(each, Each) for each in (subject, *getattr(subject, "selectors", ()))):
        return modify(subject, *modifications, until=duration)
    # 611.2c: what changes no characteristic also applies to objects that come later.
    rules = tuple(each for each in modifications if each.layer is Layer.RULES)
    others = tuple(each for each in modifications if each.layer is not Layer.RULES)
    effects: list[Effect] = [modify(subject, *others, until=duration)] if others else []
    if rules:
        ability = Continuous(subject, rules)
        fixed = not _is_forgotten(ability) and not any(isinstance(each, Amount) for each in subject.walk())
        require(fixed and duration not in ("", "next_untap"), "the group would have to be remembered")
        effects.append(Lasting(ability, duration))
    return steps(*effects)


def _rules(modifications: Modifications) -> list[ObjectRule]:
    return [each for each in modifications if isinstance(each, ObjectRule)]


@rule("effect", "<objects> [each|also] <&predicates> [<duration>]")
def for_a_time(s: Scope, thing: Referent, predicates: Phrase, until: Duration | None) -> Effect:
    require(
        until or s.until or predicates.first_word not in ("has", "have", "is", "are", "'s"),
        "it describes, and does not change",
    )
    return lasting(s, thing, predicates.read(s), until)


rule("predicates_for", "<predicates> <duration>")(lambda _, modifications, until: (modifications, until))
rule("effect", "<objects> [each|also] <predicates_for>", weak=True)(lambda s, thing, timed: lasting(s, thing, *timed))


@rule("effect", "<object> [each] <predicates_for> [,] and <predicates_for>")
def two_durations(
    s: Scope, thing: Referent, first: tuple[Modifications, Duration], second: tuple[Modifications, Duration]
) -> Effect:
    return steps(lasting(s, thing, *first), lasting(s, thing, *second))


@rule("effect", "<object> [each] get(s) <#stats> <duration> for each <countable>")
def gets_for_each(s: Scope, thing: Referent, text: str, until: Duration, each: Number) -> Effect:
    return lasting(s, thing, gets(s, text, each), until)


def checked(ability: Continuous) -> Continuous:
    """613.1: an effect can go only by what the layers before its own have settled, or its own by 613.8."""
    first = min(ability.layers)
    choosing = (ability.subject, *([ability.as_long_as] if ability.as_long_as else ()))
    amounts = [each for modification in ability.modifications for each in modification.children()]
    asked = (*choosing, *(each for each in amounts if isinstance(each, Amount)))
    by_stats = any(_ASKS_FOR_STATS.search(each.describe(Words(""))) for each in asked)
    require(first is Layer.RULES or not by_stats, "it goes by a power or toughness that is not settled yet")
    readers = (node for each in choosing for node in each.walk() if isinstance(node, Reader))
    require(all(layer <= first for node in readers for layer in node.reads), "it goes by what is not settled yet")
    return ability


@rule("continuous", "<object> [each|also] <predicates>")
def continuous(s: Scope, thing: Referent, modifications: Modifications) -> Continuous:
    require(all(type(each).lock is Modification.lock for each in modifications), "a static ability makes no choice")
    return checked(Continuous(thing.permanent, _in_order(modifications)))


@rule("continuous", "<object> [each] <predicates> <where>")
def continuous_x(s: Scope, thing: Referent, modifications: Modifications, defined: DefinedX) -> Continuous:
    return checked(swapping(X, StandingX(defined.amount))(continuous(s, thing, modifications)))


rule("static", "<continuous>")(lambda _, ability: (ability,))
meanings("while", {"during your turn": TurnOf(YOU), "during turns other than yours": Untrue(TurnOf(YOU))})
meanings("while", {"during combat": During(COMBAT_STEPS)})
same("while", "as long as <condition>")


@rule("static", "<while> , <continuous>")
def as_long_as(s: Scope, condition: Condition, ability: Continuous) -> tuple[Ability, ...]:
    # 508.5: only a creature that is attacking has a defending player.
    evasive = all(isinstance(e, Evasion) or getattr(e, "restriction", "") == UNBLOCKABLE for e in ability.modifications)
    require(evasive or not about_defender(condition), "it is unclear who the defending player is")
    return (checked(replace(ability, as_long_as=condition)),)


def about_defender(condition: Condition) -> bool:
    return any(isinstance(each, DefendingPlayer) for each in condition.walk())


rule("static", "<continuous> <while>")(lambda s, ability, condition: as_long_as(s, condition, ability))


@rule("static", "<continuous> <:if|unless> <condition>", weak=True)
def on_condition(s: Scope, ability: Continuous, word: str, condition: Condition) -> tuple[Ability, ...]:
    require(len(ability.modifications) == 1, "it is unclear what a condition belongs to")
    return as_long_as(s, condition if word == "if" else Untrue(condition), ability)


@rule("static", "<continuous> <while> . otherwise , <continuous>")
def either_way(s: Scope, ability: Continuous, condition: Condition, otherwise: Continuous) -> tuple[Ability, ...]:
    return (*as_long_as(s, condition, ability), *as_long_as(s, Untrue(condition), otherwise))


@rule("static", "<continuous> . <while> , <continuous>")
def and_at_times(s: Scope, always: Continuous, condition: Condition, ability: Continuous) -> tuple[Ability, ...]:
    return (always, *as_long_as(s, condition, ability))


@rule("static", "<continuous> . <continuous> [<while>]")
def one_more(s: Scope, first: Continuous, second: Continuous, condition: Condition | None) -> tuple[Ability, ...]:
    return (first, second) if condition is None else and_at_times(s, first, condition, second)


@rule("static", "as long as (this card|~) is in your graveyard [and <condition>] , <continuous>")
def from_the_graveyard(s: Scope, condition: Condition | None, ability: Continuous) -> tuple[Ability, ...]:
    require(not s.granted and SELF not in ability.walk(stop_at=Ability), "it is no permanent there")
    return (checked(replace(ability, as_long_as=condition, zone="graveyard")),)
