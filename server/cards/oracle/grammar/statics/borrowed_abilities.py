"""613.1f: "has all activated abilities of ..."."""

from server.cards.notation.effects.binding import Picked
from server.cards.notation.statics.borrowed_abilities import HasAbilitiesOf, ShownTopCard
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.statics.modifications import Modifications
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability, Continuous


@rule("predicate", "(has|have|gain(s)) all activated abilities of <movable>")
def abilities_of(s: Scope, cards: Referent) -> Modifications:
    require(not isinstance(cards.now, Picked), "nobody would choose the card")
    s.forget(cards)
    return (HasAbilitiesOf(cards.within("graveyard", "exile")),)


@rule(
    "static", "as long as the top card of your library is <a_group> , <self> has all activated abilities of that card"
)
def abilities_of_the_top_card(s: Scope, group: Group, itself: Referent) -> tuple[Ability, ...]:
    require(group.zone is None and not group.other, "it is no card")
    return (Continuous(itself.permanent, (HasAbilitiesOf(ShownTopCard(group.plain)),)),)
