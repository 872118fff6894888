"""702.101: extort."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.effects.optional import MayPay
from server.cards.notation.objects.filters import SPELL
from server.cards.notation.objects.references import OPPONENTS
from server.cards.notation.triggers.players import Casts
from server.rules.actions.life import gain_life, lose_life
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class _Drain(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, lost = ctx.game, 0
        for seat in ctx.players(OPPONENTS):
            before = game.state.players[seat].life
            yield from lose_life(game, seat, 1)
            lost += before - game.state.players[seat].life
        yield from gain_life(game, ctx.controller, lost)

    def describe(self, words: Words) -> str:
        return "drain 1 life from each opponent"


EXTORT: Final = Keyword("extort", (when(Casts(SPELL), MayPay(Cost("{W/B}"), _Drain())),))
