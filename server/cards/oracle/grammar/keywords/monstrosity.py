"""701.37c: the X of monstrosity, in the ability that it sets off."""

from server.cards.keywords.counter_actions import BecomesMonstrous, MonstrosityX
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require


@rule("event", "<self> becomes monstrous", weak=True)
def becomes_monstrous(s: Scope, _: Referent) -> Triggers:
    require(not s.granted, "it is another permanent")
    s.x = MonstrosityX()
    return (BecomesMonstrous(),)
