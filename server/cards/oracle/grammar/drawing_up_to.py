"""A draw whose size its player picks, now or at a later time."""

from server.cards.notation.flow import OneOf
from server.cards.notation.hand import DrawCards
from server.cards.notation.optional import May
from server.cards.oracle.grammar.players import one
from server.cards.oracle.grammar.sentences import later
from server.cards.oracle.patterns import rule, same
from server.cards.oracle.scope import Referent, Scope
from server.rules.model.parts import Effect


@rule("optional_draw", "<player> may draw up to <spelled> cards")
def up_to(s: Scope, who: Referent, most: int) -> Effect:
    player = one(who)
    return May(OneOf(tuple(DrawCards(count, player) for count in range(1, most + 1)), player), who=player)


same("option", "<optional_draw>")
# The number is picked only then.
rule("option", "<&optional_draw> <next_time>")(later)
