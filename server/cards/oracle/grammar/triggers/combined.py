"""Triggers with two events, or with a time at which the event must happen."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace

from server.cards.notation.objects.filters import THIS
from server.cards.notation.objects.references import OPPONENTS, YOU
from server.cards.notation.triggers.combat import BecomesBlocked, Blocks
from server.cards.notation.triggers.combined import While
from server.cards.notation.values.conditions import TurnOf
from server.cards.notation.values.timing import During
from server.cards.oracle.grammar.triggers.triggers import Happening, Subject, Triggers, wrapped
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import shape
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Condition


def either(s: Scope, *readers: Callable[[Scope], Triggers]) -> Triggers:
    """Events with "or" between them. The ability can speak only of what they all bind alike."""
    scopes = [copy(s) for _ in readers]
    triggers = sum((read(scope) for read, scope in zip(readers, scopes, strict=True)), ())
    first = scopes[0]
    require(all(each.zone == s.zone and each.targets == s.targets for each in scopes), "the events differ too much")

    def shared(things: list[Referent]) -> Referent | None:
        one = things[0]
        if len({(shape(each.known), each.plural, each.by_pronoun) for each in things}) > 1:
            return None
        # A card that went to the one or to the other can be moved on alike.
        zones = {"graveyard" if each.zone == "exile" and one.zone == "graveyard" else each.zone for each in things}
        if len(zones) > 1 or len({shape(each.current) for each in things}) > 1:
            return replace(one, current=None)
        return one

    itself = shared([each.itself for each in scopes]) or s.itself
    mentions = []
    for things in zip(*(each.mentions for each in scopes), strict=False):
        thing = itself if things[0] is first.itself and shared(list(things)) else shared(list(things))
        if thing is None:
            break
        mentions.append(thing)
    # What only one of them mentions may be what a later word means, so nothing older may take its place.
    unshared = [thing for each in scopes for thing in each.mentions[len(mentions) :]]
    clash = any(thing.by_pronoun and not thing.is_player for thing in unshared)
    s.itself, s.mentions = itself, () if clash else tuple(mentions)
    s.that_much = first.that_much if len({shape(each.that_much) for each in scopes}) == 1 else None
    s.announces_x = all(each.announces_x for each in scopes)
    return triggers


@rule("event", "<subject> <happening> or <happening>")
def happens_either_way(s: Scope, subject: Subject, first: Happening, second: Happening) -> Triggers:
    triggers = either(s, lambda scope: first(scope, subject), lambda scope: second(scope, subject))
    shared = isinstance(triggers[0], Blocks) and any(
        isinstance(each, BecomesBlocked) and each.blocker for each in triggers[1].walk()
    )
    require(not shared, 'what follows "by" belongs to both verbs')
    return triggers


@rule("trigger", "(when|whenever) <&event> (and|or) (when|whenever) <&event>", "(when|whenever) <&event> or <&event>")
def two_events(s: Scope, first: Phrase, second: Phrase) -> Triggers:
    return either(s, first.read, second.read)


@rule("trigger", "(when|whenever) <&event> and <&trigger>")
def event_and_step(s: Scope, event: Phrase, step: Phrase) -> Triggers:
    require(step.first_word == "at", "it is no step")
    return either(s, event.read, step.read)


meanings("trigger_time", {"during your turn": TurnOf(YOU), "during (an|each) opponent's turn": TurnOf(OPPONENTS)})
same("trigger_time", "while <condition>")


@rule("trigger", "(when|whenever) <event> <&trigger_time>")
def only_while(s: Scope, triggers: Triggers, time: Phrase) -> Triggers:
    condition: Condition = time.read(s)
    # Such a trigger is matched after the event, and would have to see the game as it was before.
    require(
        isinstance(condition, TurnOf | During) or not any(each.looks_back for each in triggers), "it looks back in time"
    )
    return tuple(wrapped(each, lambda inner: While(inner, condition)) for each in triggers)


@rule("trigger", "(when|whenever) <subject> <happening> and (when|whenever) it <happening>", weak=True)
def happens_and_happens(s: Scope, subject: Subject, first: Happening, second: Happening) -> Triggers:
    require(subject.filter is THIS, "a pronoun stands for nothing")
    return happens_either_way(s, subject, first, second)
