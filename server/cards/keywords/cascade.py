"""702.85: cascade."""

from typing import Final

from events.state import GameObject
from server.cards.notation.effects.library import down_to, exile_one_by_one
from server.cards.notation.objects.filters import LAND, THIS
from server.cards.notation.triggers.players import Casts
from server.rules.actions.library import arrange
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Triggered
from server.rules.core.model.parts import Effect
from server.rules.core.model.rule_changes import Permit
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.layers.mana_value import mana_value
from server.rules.stack.casting_in_resolution import offer_cast


class _Cascade(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        limit = mana_value(game, ctx.source)

        def cheaper(each: GameObject) -> bool:
            return not LAND.matches(ctx, each) and mana_value(game, each) < limit

        cards, hit = down_to(game, seat, cheaper)
        exiled = yield from exile_one_by_one(game, cards)
        if hit:
            yield from offer_cast(ctx, seat, [Permit.free(exiled[-1])], fits=cheaper)
        # They go back in the order that everyone saw, and only then into an order that nobody sees.
        returned = yield from move(game, [Move(card, "library", "put", "702.85a", bottom=True) for card in exiled])
        arrange(game, seat, bottom=game.in_zone(game.at_random([card.id for card in returned])))

    def describe(self, words: Words) -> str:
        return (
            "exile cards from the top of your library down to the first nonland card that costs less. "
            "You may cast it without paying its mana cost. Put the rest on the bottom in a random order"
        )


CASCADE: Final = Keyword("cascade", (Triggered(_Cascade(), Casts(THIS), zone="stack"),))
