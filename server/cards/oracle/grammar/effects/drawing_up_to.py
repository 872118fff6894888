"""A draw whose size its player picks, now or at a later time."""

from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sequencing import OneOf
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.sentences.sentences import later
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.scope import Referent, Scope
from server.rules.core.model.parts import Effect


@rule("optional_draw", "<player> may draw up to <spelled> cards")
def up_to(s: Scope, who: Referent, most: int) -> Effect:
    player = one(who)
    return May(OneOf(tuple(DrawCards(count, player) for count in range(1, most + 1)), player), who=player)


same("option", "<optional_draw>")
# The number is picked only then.
rule("option", "<&optional_draw> <next_time>")(later)
