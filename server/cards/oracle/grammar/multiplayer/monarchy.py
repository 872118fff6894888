"""725: what watches for a new monarch, or belongs to whoever that is."""

from server.cards.keywords.designations import THE_MONARCH, Holds
from server.cards.keywords.monarchy import BecomesTheMonarch, ExileUntilDethroned, UnderTheMonarch
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.statics.continuous import continuous
from server.cards.oracle.grammar.triggers.triggers import Triggers, mention_player
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope
from server.rules.core.model.parts import Effect, Selector

meanings("whose_step", {"the monarch's": THE_MONARCH})
rule("fact", "<other_player> (is|'s) the monarch", weak=True)(lambda _, who: Holds(one(who), THE_MONARCH))
rule("continuous", "the monarch controls <host>")(lambda s, thing: continuous(s, thing, (UnderTheMonarch(),)))


@rule("event", "<anyone> become(s) the monarch")
def becomes_the_monarch(s: Scope, who: Selector) -> Triggers:
    mention_player(s, who)
    return (BecomesTheMonarch(who),)


@rule("action", "exile <targets> until an opponent becomes the monarch")
def exile_until_dethroned(s: Scope, thing: Referent) -> Effect:
    s.forget(thing)
    return ExileUntilDethroned(thing.permanent)
