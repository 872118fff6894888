"""Triggered abilities with a limit, with triggers in two zones, or that an effect sets up for a time."""

from collections.abc import Callable
from copy import copy
from typing import Final

from msgspec.structs import astuple

from server.cards.notation.effects.binding import Later
from server.cards.notation.effects.lasting import EachTime
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.effects.spells.targets import NextTime
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import IT, IT_BEFORE, OTHER_ONE, THE_PLAYER, YOU, Remembered
from server.cards.notation.triggers.given_uses import ByInstance, RationedByGiver
from server.cards.oracle.grammar.lines.abilities import triggered
from server.cards.oracle.grammar.sentences.sentences import delayed
from server.cards.oracle.grammar.triggers.players import cast_this, casts
from server.cards.oracle.grammar.triggers.triggers import Happening, Subject, Triggers
from server.cards.oracle.grammar.triggers.zone_changes import dies
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability, Triggered
from server.rules.core.model.parts import Effect, Selector, Target
from server.rules.effects.durations import Duration
from server.rules.effects.triggers import Gathering, TriggeredOnceATurn

_BOUND_BY_EVENTS: Final = frozenset(each.name for each in (IT, IT_BEFORE, OTHER_ONE, THE_PLAYER))


@rule("line", "[<ability_word>] <ability> this ability triggers only once each turn .")
def once_a_turn(s: Scope, _: None, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    require(len(abilities) == 1 and type(abilities[0]) is Triggered, "it is not one triggered ability")
    (ability,) = abilities
    assert isinstance(ability, Triggered)
    if not s.granted or ability.only_if is not None or ability.trigger.looks_back:
        return (TriggeredOnceATurn(*astuple(ability)),)
    trigger = ability.trigger if isinstance(ability.trigger, Gathering) else ByInstance(ability.trigger)
    return (RationedByGiver(ability.effect, trigger, zone=ability.zone),)


@rule("ability", "when you cast this spell and (when|whenever) <&event> , <&body>")
def when_cast_and(s: Scope, event: Phrase, body: Phrase) -> tuple[Ability, ...]:
    """113.6k: each trigger condition works in its own zone."""
    on_stack = copy(s)
    return *triggered(on_stack, cast_this(on_stack), None, body), *triggered(s, event.read(s), None, body)


def watch(
    s: Scope, event: Callable[[Scope], Triggers], statement: Phrase
) -> list[tuple[tuple[tuple[Selector, Remembered], ...], Triggered]]:
    """Reads the ability in a scope of its own, since nothing that its event binds is known outside."""
    inner = copy(s)
    names = (getattr(node, "name", "") for each in s.mentions for node in each.known.walk())
    require(_BOUND_BY_EVENTS.isdisjoint(names), "two events would bind the same name")
    inner.that_much, inner.dealer, inner.steps = None, None, ()
    triggers = event(inner)
    require(inner.targets == s.targets and inner.zone == s.zone, "the event has a target")
    require(not any(isinstance(node, Target) for each in triggers for node in each.walk()), "the event has a target")
    require(statement.first_word != "if", 'an "if" straight after the trigger is an intervening one')
    abilities = [delayed(inner, each, statement) for each in triggers]
    require(inner.zone == s.zone, "it works in another zone")
    s.names = inner.names
    # A sentence that follows might belong to this ability, so it finds nothing to speak of.
    s.mentions = ()
    return abilities


@rule("statement", "whenever <&event> this turn , <&statement>", "until end of turn , whenever <&event> , <&statement>")
def each_time_this_turn(s: Scope, event: Phrase, statement: Phrase) -> Effect:
    return steps(*(EachTime(keeps, ability, "end_of_turn") for keeps, ability in watch(s, event.read, statement)))


@rule("statement", "when (<that>|<targets>) dies this turn , <&statement>")
def when_it_dies(s: Scope, thing: Referent, statement: Phrase) -> Effect:
    require(not thing.plural, "numbers disagree")
    name = s.new_name("it")
    s.forget(thing)
    ((keeps, ability),) = watch(s, lambda inner: dies(inner, Subject(Among(name), thing.nouns)), statement)
    return Later(((thing.permanent, name), *keeps), ability, "end_of_turn")


@rule("statement", "when you next cast <&a_group> this turn , <&statement>")
def when_you_next_cast(s: Scope, group: Phrase, statement: Phrase) -> Effect:
    ((keeps, ability),) = watch(s, lambda inner: casts(inner, YOU, group.read(inner)), statement)
    return NextTime(keeps, ability, "end_of_turn")


@rule("statement", "<duration> , whenever <&event> , <&statement>", weak=True)
def each_time_until(s: Scope, until: Duration, event: Phrase, statement: Phrase) -> Effect:
    require(until in ("your_next_turn", "end_of_your_next_turn", "end_of_combat"), "a trigger cannot last so long")
    return steps(*(EachTime(keeps, ability, until) for keeps, ability in watch(s, event.read, statement)))


@rule("sentences", "whenever <&event> this turn , <&instructions>", weak=True)
def each_time_with_more(s: Scope, event: Phrase, body: Phrase) -> None:
    """For sentences after the first that speak of what it did, and so belong to the trigger."""
    require(not s.steps, "it is unclear where the trigger ends")
    effect = each_time_this_turn(s, event, body)
    s.steps += (effect,)


@rule("statement", "<:when|whenever> (<that>|<targets>) <happening> this turn , <&statement>", weak=True)
def when_it_happens(s: Scope, word: str, thing: Referent, happening: Happening, statement: Phrase) -> Effect:
    require(not thing.plural, "numbers disagree")
    name = s.new_name("it")
    s.forget(thing)
    watched = watch(s, lambda inner: happening(inner, Subject(Among(name), thing.nouns)), statement)
    require(len(watched) == 1, "it would trigger twice")
    keeps, ability = watched[0]
    return (Later if word == "when" else EachTime)(((thing.permanent, name), *keeps), ability, "end_of_turn")
