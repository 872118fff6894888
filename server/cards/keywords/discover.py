"""701.57: discover."""

from events.state import GameObject
from server.cards.notation.effects.library import down_to, exile_one_by_one
from server.cards.notation.objects.filters import LAND
from server.cards.notation.words.english import figure
from server.rules.actions.keyword_actions import note_action
from server.rules.actions.library import arrange
from server.rules.actions.zone_changes import move, move_all
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Number
from server.rules.core.model.rule_changes import Permit
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.layers.mana_value import mana_value
from server.rules.stack.casting_in_resolution import offer_cast


class Discover(Effect, frozen=True):
    most: Number

    def run(self, ctx: Context) -> Play[None]:
        game, seat, most = ctx.game, ctx.controller, ctx.count(self.most)

        def fits(each: GameObject) -> bool:
            return not LAND.matches(ctx, each) and mana_value(game, each) <= most

        cards, hit = down_to(game, seat, fits)
        exiled = yield from exile_one_by_one(game, cards)
        if hit and exiled:
            yield from offer_cast(ctx, seat, [Permit.free(exiled[-1])], fits=fits)
            yield from move_all(game, exiled[-1:], "hand", "put", "701.57a")
        returned = yield from move(game, [Move(card, "library", "put", "701.57a", bottom=True) for card in exiled])
        arrange(game, seat, bottom=game.in_zone(game.at_random([card.id for card in returned])))
        note_action(game, seat, "discover")

    def describe(self, words: Words) -> str:
        return f"discover {figure(self.most, words)}"
