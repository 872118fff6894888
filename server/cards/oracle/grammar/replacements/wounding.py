"""120.3, 615.12: what a sentence adds to the damage of the one before."""

from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.objects.references import EACH_ONE
from server.cards.notation.replacements.wounding import DealUnpreventably, ForTheWounded
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, Unreadable, named_player, require
from server.rules.core.model.parts import Condition, Effect


def _plain_damage(effect: Effect) -> DealDamage:
    if type(effect) is not DealDamage:
        raise Unreadable("it is unclear which damage is meant")
    return effect


@rule("sentence", "[if <condition> ,] (the|this) damage can't be prevented")
def unpreventable(s: Scope, condition: Condition | None) -> None:
    dealing = _plain_damage(take_back(s))
    s.steps += (DealUnpreventably(dealing.amount, dealing.to, dealing.by, condition),)


@rule("sentence", "if a player is dealt damage this way , <&statement>", weak=True)
def if_wounded(s: Scope, statement: Phrase) -> None:
    dealing, player = _plain_damage(take_back(s)), s.mention(named_player(EACH_ONE))
    then: Effect = statement.read(s)
    require(EACH_ONE in then.walk(), "it would happen once for each player")
    s.forget(player)
    s.steps += (ForTheWounded(dealing, then),)
