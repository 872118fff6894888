"""614.1c-d: how permanents enter: tapped or with counters, and on what condition."""

from msgspec.structs import replace

from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import CARD, YOURS
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import SELF, THAT_SPELL, THE_AFFECTED, Remembered
from server.cards.notation.replacements.as_it_enters import EntersWithAChoice
from server.cards.notation.replacements.entering import (
    EntersTapped,
    EntersUnlessPaid,
    EntersWithCounters,
    EnterUntapped,
    Manner,
    OthersEnter,
    Provided,
    SpellEnters,
    ThisEnters,
    WillEnter,
)
from server.cards.notation.statics.modifications import Grant
from server.cards.notation.statics.spending import IfSpentOn
from server.cards.notation.values.amounts import CountersOn, Plus, PowerOf, ToughnessOf, times
from server.cards.notation.values.conditions import Untrue
from server.cards.notation.values.costs_paid import CastUsing
from server.cards.oracle.grammar.effects.mana import amend_this_mana
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.replacements.instead import for_a_while
from server.cards.oracle.grammar.statics.continuous import continuous
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Effect, Number, Target
from server.rules.effects.durations import Duration


@rule("static", "<self> enters tapped")
def enters_tapped(s: Scope, _: Referent) -> tuple[Ability, ...]:
    return (EntersTapped(),)


@rule("static", "<self> enters with <count> <counter> counter(s) on (it|him|her) [for each <countable>]")
def enters_with(s: Scope, _: Referent, count: Number, counter: str, each: Number | None) -> tuple[Ability, ...]:
    s.announces_x = "{X}" in s.traits.mana_cost
    return (EntersWithCounters(counter, count if each is None else times(count, each)),)


meanings("manner", {"tapped": Manner(tapped=True)})
same("manner", "<counter_manner>")
rule("manner", "tapped [and] <counter_manner>")(lambda _, manner: replace(manner, tapped=True))


@rule(
    "counter_manner",
    "with [an additional] <count> [additional] <counter> counter(s) on (it|him|her|them) [for each <countable>]",
)
def with_counters(s: Scope, count: Number, counter: str, each: Number | None = None) -> Manner:
    return Manner(counter=counter, count=count if each is None else times(count, each))


rule("counter_manner", "with a number of [additional] <counter> counters on (it|him|her|them) equal to <amount>")(
    lambda s, counter, count: with_counters(s, count, counter)
)
rule("counter_manner", "<manner_x> <where>", weak=True)(
    lambda _, manner, defined: replace(manner, count=defined.amount)
)
rule("manner_x", "with [an additional] <x> [additional] <counter> counters on (it|him|her|them)")(with_counters)


def _this_enters(s: Scope, manner: Manner, only_if: Condition | None = None) -> tuple[Ability, ...]:
    # 107.3m
    s.announces_x = "{X}" in s.traits.mana_cost
    # It is not on the battlefield yet, so nothing can be read off it there.
    asks = (node for part in (manner, only_if) if part for node in part.walk())
    require(
        not any(isinstance(node, CountersOn | PowerOf | ToughnessOf) and node.subject is SELF for node in asks),
        "it asks about itself too soon",
    )
    return (ThisEnters(manner, only_if),)


rule("static", "<self> enters <manner>", weak=True)(lambda s, _, manner: _this_enters(s, manner))


@rule("static", "<self> enters <manner> <:if|unless> <condition>")
def enters_if(s: Scope, _: Referent, manner: Manner, word: str, condition: Condition) -> tuple[Ability, ...]:
    return _this_enters(s, manner, condition if word == "if" else Untrue(condition))


@rule("static", "if <condition> , <single> enters <manner>")
def if_enters(s: Scope, condition: Condition, thing: Referent, manner: Manner) -> tuple[Ability, ...]:
    require(thing is s.itself, "it is another permanent")
    return _this_enters(s, manner, condition)


@rule("static", "as <self> enters , you may <payment> . if you don't , <single> enters tapped")
def tapped_unless_paid(s: Scope, _: Referent, cost: Cost, thing: Referent) -> tuple[Ability, ...]:
    require(thing is s.itself, "it is another permanent")
    return (EntersUnlessPaid(Manner(tapped=True), cost=cost),)


@rule("static", "<group> enter <manner>", "each <group> enters <manner>")
def others_enter(s: Scope, group: Group, manner: Manner) -> tuple[Ability, ...]:
    require(group.zone == "battlefield", "they are no permanents")
    # What the manner counted is not what "other" leaves out.
    s.mentions = ()
    return (OthersEnter(manner, group.filter(s)),)


@rule("static", "<self> escapes with <count> <counter> counter(s) on it")
def escapes_with(s: Scope, itself: Referent, count: Number, counter: str) -> tuple[Ability, ...]:
    if not isinstance(count, int):
        raise Unreadable("the number is not fixed")
    return (ThisEnters(Manner(counter=counter, count=count), CastUsing("escape")),)


rule("manner", "with <counter_batches> on (it|him|her|them)")(
    lambda _, batches: Manner(others=tuple(Manner(counter=counter, count=count) for counter, count in batches))
)
rule("suffix", "you already control")(lambda _: YOURS)
rule("static", "<self> enters with your choice of <counter_choices> counter on (it|him|her)")(
    lambda _, itself, counters: (EntersWithAChoice(counters),)
)
listing("counters_or", "counter", "or")
same("counter_choices", "(a|an) <counters_or>")
rule("counter_choices", "(a|an) <counter> counter or (a|an) <counter>")(lambda _, *counters: counters)


@rule("static", "if <condition> , <single> enters <manner> and with <granted>")
def with_abilities_too(
    s: Scope, condition: Condition, thing: Referent, manner: Manner, abilities: tuple[Ability, ...]
) -> tuple[Ability, ...]:
    return if_enters(s, condition, thing, replace(manner, gains=Continuous(THE_AFFECTED, (Grant(abilities),))))


@rule("static", "<self> enters <manner> . <&static>", weak=True)
def and_more(s: Scope, itself: Referent, manner: Manner, phrase: Phrase) -> tuple[Ability, ...]:
    first, more = _this_enters(s, manner), phrase.read(s)
    require(all(each.scope == "itself" for each in more), "it is about something else")
    return *first, *more


@rule("static", "<self> enters tapped and <&predicates>")
def tapped_and(s: Scope, itself: Referent, predicates: Phrase) -> tuple[Ability, ...]:
    return EntersTapped(), continuous(s, itself, predicates.read(s))


@rule("static", "<group> enter untapped")
def enter_untapped(s: Scope, group: Group) -> tuple[Ability, ...]:
    require(group.zone == "battlefield", "they are no permanents")
    return (EnterUntapped(group.each(s)),)


@rule("effect", "(<group> enter|each <group> enters) <manner> [<duration>]")
def others_enter_for(s: Scope, group: Group, manner: Manner, until: Duration | None) -> Effect:
    require((until is None) != (s.until is None), "it needs one duration")
    return for_a_while(s, others_enter(s, group, manner)[0], until or s.until or "")


@rule("effect", "<that> enters <counter_manner>")
def will_enter(s: Scope, spell: Referent, manner: Manner) -> Effect:
    require(spell is not s.itself, "it is no other spell")
    return WillEnter(spell.within("stack"), SpellEnters(manner))


def _amend_entry(s: Scope, kinds: tuple[type[Put | CreateTokens | CreateCopy], ...], **changes: object) -> None:
    """Changes how the sentence before puts something onto the battlefield."""
    found = [each for step in s.steps[-1:] for each in step.walk(stop_at=Ability) if isinstance(each, kinds)]
    entering = [
        each for each in found if not isinstance(each, Put) or (each.zone == "battlefield" and not each.counter)
    ]
    require(len(entering) == 1, "it is unclear what enters")
    s.rewrite(swapping(entering[0], replace(entering[0], **changes)), None)


def _with_counters_if(s: Scope, filter: Filter | None, manner: Manner) -> None:
    _amend_entry(s, (Put,), counter=manner.counter, counters=manner.count, counters_if=filter)


rule("sentence", "(it|that creature) enters <counter_manner>", weak=True)(
    lambda s, how: _with_counters_if(s, None, how)
)
rule("sentence", "if <a_group> enters this way , it enters <counter_manner>")(
    lambda s, group, manner: _with_counters_if(s, group.plain, manner)
)
rule("sentence", "it enters <counter_manner> if it 's <a_group>")(
    lambda s, manner, group: _with_counters_if(s, group.plain, manner)
)
rule("sentence", "if that card has mana value <limit> , it enters <counter_manner>")(
    lambda s, limit, manner: _with_counters_if(s, CARD & Measuring("mana value", limit), manner)
)
rule("sentence", "((it|the token) enters|(they|the tokens) enter) tapped and attacking")(
    lambda s: _amend_entry(s, (Put, CreateTokens, CreateCopy), tapped=True, attacking=True)
)


rule("sentence", "if <condition> , (it|that creature) enters <counter_manner>", weak=True)(
    lambda s, condition, manner: _with_counters_if(s, _about_the_game(condition), manner)
)


def _about_the_game(condition: Condition) -> Filter:
    """It is asked before the card moves, where the words would have it asked after."""
    require(not any(isinstance(each, Remembered | Target) for each in condition.walk()), "it asks about the card")
    return Provided(condition)


@rule("counter_manner", "with <count> <counter> counter(s) on it for each <countable> and each <countable>")
def for_each_of_two(s: Scope, count: Number, counter: str, first: Number, second: Number) -> Manner:
    return with_counters(s, count, counter, Plus(first, second))


@rule("manner", "<counter_manner> (plus|and) <count> [additional] <counter> counter(s) on it for each <countable>")
def and_more_counters(s: Scope, first: Manner, count: Number, counter: str, each: Number) -> Manner:
    return replace(first, others=(with_counters(s, count, counter, each),))


rule("sentence", "<if_spent> (it|that creature) enters <counter_manner>")(
    lambda s, spells, manner: amend_this_mana(
        s, restriction=IfSpentOn(spells, WillEnter(THAT_SPELL, SpellEnters(manner)))
    )
)
