"""A draw whose size its player picks, now or at a later time."""

from server.cards.notation.binding import Later
from server.cards.notation.flow import May, OneOf
from server.cards.notation.hand import DrawCards
from server.cards.oracle.grammar.players import one
from server.cards.oracle.grammar.sentences import delayed
from server.cards.oracle.parsing import Phrase
from server.cards.oracle.patterns import rule, same
from server.cards.oracle.scope import Referent, Scope, require
from server.rules.model.abilities import targets_in
from server.rules.model.parts import Effect, Trigger


@rule("optional_draw", "<player> may draw up to <spelled> cards")
def up_to(s: Scope, who: Referent, most: int) -> Effect:
    player = one(who)
    return May(OneOf(tuple(DrawCards(count, player) for count in range(1, most + 1)), player), who=player)


same("option", "<optional_draw>")


@rule("option", "<&optional_draw> <next_time>")
def later(s: Scope, draw: Phrase, trigger: Trigger) -> Effect:
    """The number is picked only then."""
    keeps, ability = delayed(s, trigger, draw)
    require(not targets_in(ability.effect), "it is unclear when the target is chosen")
    return Later(keeps, ability)
