"""`trigger`: when an ability triggers, as a tuple of conditions. Each mentions what its event binds."""

from typing import NamedTuple

from events.values import Step, Zone
from server.cards.notation.filters import THIS, Filter
from server.cards.notation.qualities import Among
from server.cards.notation.references import EACH_PLAYER, IT, IT_BEFORE, OPPONENTS, SELF, THAT_SPELL, THE_PLAYER, YOU
from server.cards.notation.triggers import BeginningOf, Casts, Dies, Enters, Leaves
from server.cards.oracle.grammar.groups import Group
from server.cards.oracle.patterns import meanings, rule, same
from server.cards.oracle.scope import Referent, Scope, named, named_player, require
from server.rules.model.parts import Selector, Trigger


class Subject(NamedTuple):
    """What an event must happen to."""

    filter: Filter
    nouns: frozenset[str]

    def bound(self, selector: Selector = IT, zone: Zone = "battlefield") -> Referent:
        return Referent(selector, selector, self.nouns, zone)


same("trigger", "(when|whenever) <event>")
rule("subject", "<self>")(lambda _, itself: Subject(THIS, itself.nouns))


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


def mention_subject(s: Scope, subject: Subject) -> None:
    s.mention(s.itself if subject.filter is THIS else subject.bound())


def mention_departed(s: Scope, subject: Subject, zone: Zone | None) -> None:
    """603.10a: it is asked about as it was, and acted on as it now is."""
    current = None if zone is None else IT
    if subject.filter is THIS:
        s.update(s.itself, Referent(SELF, current, subject.nouns | {"card"}, zone or "exile"))
    else:
        s.mention(Referent(IT_BEFORE, current, subject.nouns | {"card"}, zone or "exile"))


@rule("event", "<subject> enters")
def enters(s: Scope, subject: Subject) -> tuple[Trigger, ...]:
    mention_subject(s, subject)
    # 107.3m
    s.announces_x = subject.filter is THIS and "{X}" in s.traits.mana_cost
    return (Enters(subject.filter),)


@rule("event", "<subject> (dies|is put into a graveyard from the battlefield)")
def dies(s: Scope, subject: Subject) -> tuple[Trigger, ...]:
    mention_departed(s, subject, "graveyard")
    return (Dies(subject.filter),)


@rule("event", "<self> leaves the battlefield")
def leaves(s: Scope, itself: Referent) -> tuple[Trigger, ...]:
    mention_departed(s, Subject(THIS, itself.nouns), None)
    return (Leaves(),)


meanings("anyone", {"you": YOU, "an opponent": OPPONENTS, "a player": EACH_PLAYER})


def mention_player(s: Scope, who: Selector) -> None:
    if who is not YOU:
        s.mention(named_player(THE_PLAYER))


@rule("event", "<anyone> cast(s) <a_group>")
def casts(s: Scope, who: Selector, group: Group) -> tuple[Trigger, ...]:
    require(group.zone == "stack", "it is no spell")
    filter = group.filter(s)
    mention_player(s, who)
    s.mention(group.referent(THAT_SPELL, plural=False))
    return (Casts(filter, who),)


@rule("event", "you cast this spell")
def cast_this(s: Scope) -> tuple[Trigger, ...]:
    s.zone, s.announces_x = "stack", "{X}" in s.traits.mana_cost
    s.update(s.itself, named(SELF, "spell", zone="stack"))
    return (Casts(THIS),)


meanings("step", {"upkeep": "upkeep", "draw step": "draw", "end step": "end"})
meanings("whose_step", {"your": YOU, "(each|the|each player's)": EACH_PLAYER, "each opponent's": OPPONENTS})


@rule("trigger", "at the beginning of <whose_step> <step>")
def beginning_of(s: Scope, whose: Selector, step: Step) -> tuple[Trigger, ...]:
    mention_player(s, whose)
    return (BeginningOf(step, whose),)


rule("trigger", "at the beginning of combat on <whose_step> turn")(lambda s, who: beginning_of(s, who, "begin_combat"))
