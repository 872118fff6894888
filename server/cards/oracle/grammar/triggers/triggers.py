"""`trigger`: when an ability triggers, as a tuple of conditions. Each mentions what its event binds.

An `event` is what follows "whenever". Most are a `subject` and a `happening`, which is a function of that subject.
"""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import Final, NamedTuple

from msgspec import structs

from events.values import Zone
from server.cards.notation.objects.base_stats import AboveBasePower, WithBaseStats
from server.cards.notation.objects.filters import OPPOSING, THIS
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import REMEMBERED_STATUSES, Among, Is
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    IT,
    IT_BEFORE,
    OPPONENTS,
    OTHER_ONE,
    SELF,
    THE_PLAYER,
    YOU,
    ControllerOf,
)
from server.cards.notation.objects.relations import AttackingAlone, AttackingYou, BlockedByThis, Blocking
from server.cards.notation.triggers.combined import NotingController, OncePer, OneOrMore
from server.cards.notation.triggers.zone_changes import Leaves
from server.cards.notation.values.amounts import HowMany
from server.cards.notation.values.history import FallenAura
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, named_player, require
from server.rules.core.model.parts import Selector, Trigger

Triggers = tuple[Trigger, ...]

_OTHERS: Final = {"creature": "the other creature", "planeswalker": "that planeswalker"}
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
    phrase = next((words for noun, words in _OTHERS.items() if noun in other.nouns), OTHER_ONE.phrase)
    other_one = other.bound(structs.replace(OTHER_ONE, phrase=phrase))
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
    """Last known information says whether a permanent was tapped and what it wore, but not what it fought."""
    if any(
        isinstance(each, WithBaseStats | AboveBasePower | Blocking | BlockedByThis | AttackingYou | AttackingAlone)
        for each in filter.walk()
    ):
        return False
    return not any(isinstance(each, Is) and each.status not in REMEMBERED_STATUSES for each in filter.walk())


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


def plainly(build: Callable[[Filter], Trigger]) -> Happening:
    """For an event that binds its subject and nothing else that the text can name."""

    def happening(s: Scope, subject: Subject) -> Triggers:
        mention_subject(s, subject)
        return (build(subject.filter),)

    return happening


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
