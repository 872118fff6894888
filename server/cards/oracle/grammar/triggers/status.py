"""Triggers about tapping, counters and becoming a target."""

from typing import Final

from server.cards.notation.objects.filters import OPPOSING, YOURS, Kind
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import IT, OTHER_ONE, ControllerOf, Remembered
from server.cards.notation.triggers.combined import OncePer
from server.cards.notation.triggers.status import (
    BecomesTapped,
    BecomesTarget,
    BecomesUntapped,
    GetsCounters,
)
from server.cards.notation.values.amounts import THAT_MUCH
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.triggers.triggers import Happening, Subject, Triggers, mention_subject, plainly
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, named, named_player, require

_THAT_ONE: Final = Remembered(OTHER_ONE.name, "that spell or ability")

_SPELL_OR_ABILITY: Final = Kind(("card", "copy", "ability"), "spell or ability")

meanings("happening", {"become(s) tapped": plainly(BecomesTapped), "become(s) untapped": plainly(BecomesUntapped)})


@rule("event", "one or more <counter> counters are put on <subject>")
def gets_counters(s: Scope, counter: str, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    s.that_much = THAT_MUCH
    return (OncePer(GetsCounters(subject.filter, counter), (IT.name,)),)


@rule("event", "(a|an) <counter> counter is put on <subject>")
def gets_a_counter(s: Scope, counter: str, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    return (GetsCounters(subject.filter, counter, singly=True),)


meanings(
    "aimer",
    {
        "a spell or ability": _SPELL_OR_ABILITY,
        "a spell or ability you control": _SPELL_OR_ABILITY & YOURS,
        "a spell or ability an opponent controls": _SPELL_OR_ABILITY & OPPOSING,
    },
)


@rule("aimer", "<a_group>")
def a_spell(s: Scope, group: Group) -> Filter:
    require(group.zone == "stack", "it is no spell")
    return group.filter(s)


@rule("happening", "becomes the target of <aimer>")
def becomes_target(_: Scope, by: Filter) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        mention_subject(s, subject)
        s.mention(named(_THAT_ONE, "spell", "ability", zone="stack", by_pronoun=False))
        if OPPOSING in by.walk():
            s.mention(named_player(ControllerOf(_THAT_ONE)))
        return (BecomesTarget(subject.filter, by),)

    return happening


rule("that", "that spell or ability")(lambda s: s.that("spell", "ability"))
