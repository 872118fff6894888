"""724.1: ending the turn."""

from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.turn.ending_early import end_the_turn


class EndTheTurn(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        return end_the_turn(ctx.game, ctx.controller, ctx.source.traits.name)

    def describe(self, words: Words) -> str:
        return "end the turn"
