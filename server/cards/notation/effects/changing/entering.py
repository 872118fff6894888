"""611.2e: "put it onto the battlefield. It is a Spirit": the permanent is so from the moment that it enters."""

from collections.abc import Sequence

from events import vocabulary as ev
from server.cards.notation.effects.lasting import Modify
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.lasting import start_effect
from server.rules.effects.triggers import settle


class Entering(Selector, frozen=True):
    """For a lasting effect: the permanents that are newer than it."""

    def select(self, ctx: Context) -> Sequence[int]:
        return [each for each in ctx.game.state.battlefield if ctx.ongoing is not None and each > ctx.ongoing.id]

    def describe(self, words: Words) -> str:
        return "each permanent that enters now"


class EnterChanged(Effect, frozen=True):
    """`meanwhile` holds while `move` is made, and then `change`, which does the same, takes over."""

    move: Effect
    meanwhile: Continuous
    change: Modify

    def possible(self, ctx: Context) -> bool | None:
        return self.move.possible(ctx)

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        settle(game)
        early = game.next_id
        start_effect(ctx, self.meanwhile, "", {})
        yield from self.move.run(ctx)
        yield from self.change.run(ctx)
        if early in game.state.effects:
            game.emit(ev.EffectEnded(early))

    def describe(self, words: Words) -> str:
        return f"{self.move.describe(words)}, and on entering {self.change.describe(words)}"
