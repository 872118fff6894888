"""305.2b, 608.2g: playing a card, which may be a land, as an effect resolves."""

from server.cards.notation.casting.terms import CastTerms
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.rule_changes import Permit
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.stack.casting import as_known_to
from server.rules.stack.casting_in_resolution import offer_cast
from server.rules.turn.land_and_hand_limits import lands_allowed
from server.rules.turn.priority import land_plays


class MayPlayNow(Effect, frozen=True):
    """Each of the `cards`, in any order (607.3). A land needs your own turn, and uses a land play."""

    cards: Selector
    terms: CastTerms

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        left = ctx.objects(self.cards)
        while left:
            permits = [self.terms.permit(ctx, seat, card, None) for card in left]
            may = game.state.active == seat and game.state.players[seat].lands_played < lands_allowed(game, seat)
            known = filter(None, (as_known_to(game, seat, Permit(card)) for card in left if may))
            lands = [play for permit in known for play in land_plays(game, seat, permit)]
            yield from offer_cast(ctx, seat, permits, lands=lands)
            still = list(filter(game.exists, left))
            left = still if len(still) < len(left) else []

    def describe(self, words: Words) -> str:
        return f"you may play {self.cards.describe(words)}{self.terms.describe(words)}"
