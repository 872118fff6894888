"""104.2b, 104.3e: winning and losing by an effect."""

from typing import ClassVar

from server.cards.notation.objects.references import YOU
from server.cards.notation.words.english import does
from server.rules.actions.losing import lose_by_effect, win_by_effect
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Intent, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class WinsGame(Effect, frozen=True):
    intent: ClassVar[Intent] = "help"
    who: Selector = YOU

    def apply(self, ctx: Context) -> None:
        for seat in ctx.players(self.who):
            win_by_effect(ctx.game, seat, ctx.source.traits.name)

    def describe(self, words: Words) -> str:
        return f"{does(self.who, 'win', words)} the game"


class LosesGame(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        return lose_by_effect(ctx.game, ctx.players(self.who), ctx.source.traits.name)

    def describe(self, words: Words) -> str:
        return f"{does(self.who, 'lose', words)} the game"
