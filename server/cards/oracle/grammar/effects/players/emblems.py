"""114.2: an emblem for another player."""

from server.cards.notation.effects.tokens import GetEmblem
from server.cards.oracle.grammar.effects.tokens import get_emblem
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Effect


@rule("clause", "(<other_player>|<players>) gets an emblem with <quoted>")
def another_gets_an_emblem(s: Scope, who: Referent, abilities: tuple[Ability, ...]) -> Effect:
    effect = get_emblem(s, abilities)
    assert isinstance(effect, GetEmblem)
    return GetEmblem(effect.emblem, who.known)
