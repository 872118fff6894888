"""122: "whenever a counter is removed from this creature"."""

from server.cards.notation.objects.references import EACH_PLAYER, SELF
from server.cards.notation.triggers.combined import OncePer
from server.cards.notation.triggers.counters_put import PutsCounters
from server.cards.notation.triggers.counters_removed import LosesCounters
from server.cards.notation.values.amounts import THAT_MUCH
from server.cards.oracle.grammar.triggers.triggers import Subject, Triggers, mention_subject
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, named, require
from server.rules.core.model.parts import Trigger


@rule("removal", "one or more <counter> counters are removed from")
def some_removed(s: Scope, counter: str) -> Trigger:
    s.that_much = THAT_MUCH
    return OncePer(LosesCounters(counter, "together"))


rule("removal", "(a|an) <counter> counter is removed from")(lambda _, counter: LosesCounters(counter, "singly"))
rule("removal", "the last <counter> counter is removed from")(lambda _, counter: LosesCounters(counter, "last"))
rule("event", "<removal> <self>", weak=True)(lambda _, trigger, itself: (trigger,))


@rule("event", "<removal> this card while it's exiled", weak=True)
def removed_in_exile(s: Scope, trigger: Trigger) -> Triggers:
    require(not s.granted, "it works in another zone")
    s.zone = "exile"
    s.update(s.itself, named(SELF, "card", zone="exile"))
    return (trigger,)


@rule("event", "a counter is put on <subject>", weak=True)
def gets_any_counter(s: Scope, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    return (PutsCounters(EACH_PLAYER, subject.filter, singly=True),)
