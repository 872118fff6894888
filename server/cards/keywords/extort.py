"""702.101: extort."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.filters import SPELL
from server.cards.notation.optional import MayPay
from server.cards.notation.references import OPPONENTS
from server.cards.notation.triggers import Casts
from server.rules.context import Context
from server.rules.model.abilities import Keyword
from server.rules.model.costs import Cost
from server.rules.model.node import Words
from server.rules.model.parts import Effect
from server.rules.questions import Play
from server.rules.status import gain_life, lose_life


class _Drain(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, lost = ctx.game, 0
        for seat in ctx.players(OPPONENTS):
            before = game.state.players[seat].life
            lose_life(game, seat, 1)
            lost += before - game.state.players[seat].life
        yield from gain_life(game, ctx.controller, lost)

    def describe(self, words: Words) -> str:
        return "drain 1 life from each opponent"


EXTORT: Final = Keyword("extort", (when(Casts(SPELL), MayPay(Cost("{W/B}"), _Drain())),))
