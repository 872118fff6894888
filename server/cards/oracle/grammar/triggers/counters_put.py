"""122.6: "whenever you put counters on"."""

from server.cards.notation.objects.references import EACH_PLAYER, IT, THE_PLAYER, YOU
from server.cards.notation.triggers.combined import OncePer
from server.cards.notation.triggers.counters_put import PutsCounters, PutTheSameCounters, YouPutCounters
from server.cards.notation.values.amounts import THAT_MUCH
from server.cards.oracle.grammar.triggers.triggers import Subject, Triggers, mention_player, mention_subject
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect, Selector


@rule("event", "you put one or more <counter> counters on <subject>")
def you_put_counters(s: Scope, counter: str, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    s.that_much = THAT_MUCH
    return (OncePer(YouPutCounters(subject.filter, counter), (IT.name,)),)


@rule("event", "<anyone> put(s) one or more counters on <&subject>")
def puts_any_counters(s: Scope, who: Selector, phrase: Phrase) -> Triggers:
    mention_player(s, who)
    mention_subject(s, subject := phrase.read(s))
    s.that_much = THAT_MUCH
    return (OncePer(PutsCounters(who, subject.filter), (IT.name, THE_PLAYER.name)),)


rule("event", "one or more counters are put on <&subject>")(lambda s, phrase: puts_any_counters(s, EACH_PLAYER, phrase))


@rule("event", "you put (a|an) [<counter>] counter on <subject>")
def you_put_a_counter(s: Scope, counter: str | None, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    return (PutsCounters(YOU, subject.filter, counter or "", singly=True),)


@rule("action", "put(s) the same number and kind of counters on <self>")
def put_the_same(s: Scope, thing: Referent) -> Effect:
    require(s.that_much is THAT_MUCH, "no counters were put")
    return PutTheSameCounters(thing.permanent, s.actor)
