"""122.6: "whenever you put counters on"."""

from server.cards.notation.objects.references import IT
from server.cards.notation.triggers.combined import OncePer
from server.cards.notation.triggers.counters_put import YouPutCounters
from server.cards.notation.values.amounts import THAT_MUCH
from server.cards.oracle.grammar.triggers.triggers import Subject, Triggers, mention_subject
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope


@rule("event", "you put one or more <counter> counters on <subject>")
def you_put_counters(s: Scope, counter: str, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    s.that_much = THAT_MUCH
    return (OncePer(YouPutCounters(subject.filter, counter), (IT.name,)),)
