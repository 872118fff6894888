"""119: gaining and losing life."""

from typing import ClassVar, Final

from server.cards.notation.objects.references import YOU
from server.cards.notation.values.amounts import Tally
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import does, measured
from server.rules.actions.life import gain_life, lose_life
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Intent, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

LIFE_LOST: Final = Tally("life lost")


class GainsLife(Effect, frozen=True):
    scales: ClassVar[str] = "amount"
    intent: ClassVar[Intent] = "help"
    amount: Number
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        amount = ctx.count(self.amount)
        for seat in ctx.players(self.who):
            yield from gain_life(ctx.game, seat, amount, by=ctx.controller)

    def describe(self, words: Words) -> str:
        change = f"{does(self.who, 'gain', words)} {measured(unit(self.amount), 'life', words)}"
        return change + for_each(self.amount, words)


class LosesLife(Effect, frozen=True):
    scales: ClassVar[str] = "amount"
    intent: ClassVar[Intent] = "harm"
    amount: Number
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        amount = ctx.count(self.amount)
        for seat in ctx.players(self.who):
            LIFE_LOST.add(ctx, (yield from lose_life(ctx.game, seat, amount)))

    def toll(self, ctx: Context, seat: int) -> int:
        return ctx.count(self.amount) if seat in ctx.players(self.who) else 0

    def describe(self, words: Words) -> str:
        change = f"{does(self.who, 'lose', words)} {measured(unit(self.amount), 'life', words)}"
        return change + for_each(self.amount, words)
