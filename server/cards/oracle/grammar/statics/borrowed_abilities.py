"""613.1f: "has all activated abilities of ..."."""

from server.cards.notation.effects.binding import Picked
from server.cards.notation.statics.borrowed_abilities import HasAbilitiesOf
from server.cards.oracle.grammar.statics.modifications import Modifications
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require


@rule("predicate", "(has|have|gain(s)) all activated abilities of <movable>")
def abilities_of(s: Scope, cards: Referent) -> Modifications:
    require(not isinstance(cards.now, Picked), "nobody would choose the card")
    s.forget(cards)
    return (HasAbilitiesOf(cards.within("graveyard", "exile")),)
