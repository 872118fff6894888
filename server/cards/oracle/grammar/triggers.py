"""`trigger`: when an ability triggers, as a tuple of conditions. Each mentions what its event binds.

An `event` is what follows "whenever". Most are a `subject` and a `happening`, which is a function of that subject.
"""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import Final, NamedTuple

from msgspec import structs

from events.values import Zone
from server.cards.notation.amounts import HowMany
from server.cards.notation.combat_triggers import BecomesBlocked, Blocks
from server.cards.notation.conditions import Matches, TurnOf
from server.cards.notation.filters import OPPOSING, THIS, Filter
from server.cards.notation.history import FallenAura
from server.cards.notation.qualities import Among, Is, OwnedBy, Status
from server.cards.notation.references import EACH_PLAYER, IT, IT_BEFORE, OPPONENTS, SELF, THE_PLAYER, YOU, ControllerOf
from server.cards.notation.relations import AttackingAlone, AttackingYou, BlockedByThis, Blocking
from server.cards.notation.trigger_forms import NotingController, OncePer, OneOrMore, While
from server.cards.notation.triggers import OTHER_ONE, Dies, Enters, Leaves
from server.cards.oracle.grammar.groups import Group
from server.cards.oracle.parsing import Phrase
from server.cards.oracle.patterns import meanings, rule, same
from server.cards.oracle.rewriting import shape
from server.cards.oracle.scope import Referent, Scope, named_player, require
from server.rules.model.parts import Condition, Selector, Trigger

Triggers = tuple[Trigger, ...]

_THEM: Final = structs.replace(IT, phrase="them")


class Subject(NamedTuple):
    """What an event must happen to. It is `plural` after "one or more"."""

    filter: Filter
    nouns: frozenset[str]
    plural: bool = False

    @property
    def is_named(self) -> bool:
        """Whether it is one known object, rather than any that fits."""
        return self.filter is THIS or "host" in self.nouns

    def bound(self, selector: Selector = IT, zone: Zone = "battlefield") -> Referent:
        selector = _THEM if self.plural and selector is IT else selector
        return Referent(selector, selector, self.nouns - {"host"}, zone, self.plural)


Happening = Callable[[Scope, Subject], Triggers]

same("trigger", "(when|whenever) <event>")


@rule("subject", "<&self>")
def this_one(s: Scope, itself: Phrase) -> Subject:
    return Subject(THIS, itself.read(copy(s)).nouns)


@rule("subject", "<host>")
def the_host(s: Scope, host: Referent) -> Subject:
    s.forget(host)
    return Subject(Among(host.known), host.nouns)


@rule("subject", "<a_group>")
def any_that_fits(s: Scope, group: Group) -> Subject:
    require(group.zone == "battlefield", "it is no permanent")
    return Subject(group.filter(s), group.nouns)


@rule("subject", "<self> or <a_group>")
def this_or_another(s: Scope, itself: Referent, group: Group) -> Subject:
    subject = any_that_fits(s, group)
    s.forget(itself)
    return Subject(Among(SELF) | subject.filter, subject.nouns)


@rule("subjects", "one or more <group>")
def one_or_more(s: Scope, group: Group) -> Subject:
    require(group.plural and not group.joined, "numbers disagree")
    return any_that_fits(s, group)._replace(plural=True)


def mention_subject(s: Scope, subject: Subject) -> None:
    s.mention(s.itself if subject.filter is THIS else subject.bound())


def mention_both(s: Scope, subject: Subject, other: Subject) -> None:
    """ "It" is the subject only where that is named and the other is not. "That creature" is the last that is not."""
    other_one = other.bound(
        structs.replace(OTHER_ONE, phrase="the other creature") if "creature" in other.nouns else OTHER_ONE
    )
    if subject.is_named and not other.is_named:
        mention_subject(s, subject)
        s.mention(replace(other_one, by_pronoun=False))
        return
    s.forget(s.itself)
    if subject.filter is not THIS:
        s.mention(replace(subject.bound(), by_pronoun=False))
    if not other.is_named:
        s.mention(replace(other_one, by_pronoun=False))


def remembers(filter: Filter) -> bool:
    """Last known information says whether a permanent was tapped, but not what it fought or wore."""
    if any(isinstance(each, Blocking | BlockedByThis | AttackingYou | AttackingAlone) for each in filter.walk()):
        return False
    return not any(isinstance(each, Is) and "tapped" not in each.status for each in filter.walk())


def mention_departed(s: Scope, subject: Subject, zone: Zone | None) -> None:
    """603.10a: it is asked about as it was, and acted on as it now is."""
    require(remembers(subject.filter), "it asks about an object that has left")
    current, nouns = None if zone is None else subject.bound().current, subject.nouns | {"card"}
    if subject.filter is THIS:
        s.update(s.itself, Referent(SELF, current, nouns, zone or "exile"))
        return
    if "host" in nouns and "Aura" in s.itself.nouns:
        s.itself = Referent(SELF, FallenAura(), s.itself.nouns | {"card"}, "graveyard")
    s.mention(Referent(IT_BEFORE, current, nouns, zone or "exile", subject.plural))


meanings("anyone", {"you": YOU, "an opponent": OPPONENTS, "a player": EACH_PLAYER})


def mention_player(s: Scope, who: Selector) -> None:
    if who is not YOU:
        s.mention(named_player(THE_PLAYER))


def wrapped(trigger: Trigger, wrap: Callable[[Trigger], Trigger]) -> Trigger:
    """What gathers occurrences stays outermost, where the rules look for it."""
    return structs.replace(trigger, trigger=wrap(trigger.trigger)) if isinstance(trigger, OncePer) else wrap(trigger)


@rule("event", "<subject> <happening>")
def happens(s: Scope, subject: Subject, happening: Happening) -> Triggers:
    triggers = happening(s, subject)
    if OPPOSING not in subject.filter.walk() or any(each.is_player for each in s.mentions):
        return triggers
    if any(getattr(node, "players", None) for each in triggers for node in each.walk()):
        s.mention(named_player(ControllerOf(IT)))
        return triggers
    mention_player(s, OPPONENTS)
    return tuple(wrapped(each, NotingController) for each in triggers)


@rule("event", "<subjects> <happening>")
def happens_to_some(s: Scope, subject: Subject, happening: Happening) -> Triggers:
    triggers = happening(s, subject)
    require(len(triggers) == 1, "it would trigger twice")
    trigger = triggers[0].trigger if isinstance(triggers[0], OncePer) else triggers[0]
    # Where the event has an amount of its own, "that many" could be either number.
    s.that_much = HowMany(IT) if s.that_much is None and not isinstance(trigger, Leaves) else None
    return (OneOrMore(trigger, (THE_PLAYER.name, OTHER_ONE.name)),)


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
        if len({(shape(each.current), each.zone) for each in things}) > 1:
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
    shared = isinstance(triggers[0], Blocks) and isinstance(triggers[1], BecomesBlocked) and triggers[1].blocker
    require(not shared, 'what follows "by" belongs to both verbs')
    return triggers


@rule("trigger", "(when|whenever) <&event> (and|or) (when|whenever) <&event>", "(when|whenever) <&event> or <&event>")
def two_events(s: Scope, first: Phrase, second: Phrase) -> Triggers:
    return either(s, first.read, second.read)


meanings("trigger_time", {"during your turn": TurnOf(YOU), "during (an|each) opponent's turn": TurnOf(OPPONENTS)})
same("trigger_time", "while <condition>")


@rule("trigger", "(when|whenever) <event> <&trigger_time>")
def only_while(s: Scope, triggers: Triggers, time: Phrase) -> Triggers:
    condition: Condition = time.read(s)
    # Such a trigger is matched after the event, and would have to see the game as it was before.
    require(isinstance(condition, TurnOf) or not any(each.looks_back for each in triggers), "it looks back in time")
    return tuple(wrapped(each, lambda inner: While(inner, condition)) for each in triggers)


def enters(s: Scope, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    # 107.3m
    s.announces_x = s.announces_x or (subject.filter is THIS and "{X}" in s.traits.mana_cost)
    return (Enters(subject.filter),)


def dies(s: Scope, subject: Subject) -> Triggers:
    mention_departed(s, subject, "graveyard")
    return (Dies(subject.filter),)


def dies_into(whose: Selector) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        mention_departed(s, subject, "graveyard")
        return (Dies((Among(SELF) if subject.filter is THIS else subject.filter) & OwnedBy(whose)),)

    return happening


def leaves(s: Scope, subject: Subject) -> Triggers:
    mention_departed(s, subject, None)
    return (Leaves(subject.filter),)


meanings("happening", {"enter(s)": enters, "leave(s) the battlefield": leaves})
meanings("happening", {"(die(s)|(is|are) put into a graveyard from the battlefield)": dies})
meanings("happening", {"(is|are) put into your graveyard from the battlefield": dies_into(YOU)})
meanings("happening", {"(is|are) put into an opponent's graveyard from the battlefield": dies_into(OPPONENTS)})


@rule("event", "<subject> enters <:tapped|untapped>")
def enters_so(s: Scope, subject: Subject, status: Status) -> Triggers:
    return (While(enters(s, subject)[0], Matches(IT, Is(status))),)
