"""119.5: setting a life total, which is to gain or lose the difference."""

from collections.abc import Sequence
from typing import Literal

from server.cards.notation.objects.references import YOU
from server.cards.notation.words.english import figure, possessive
from server.rules.actions.life import gain_life, lose_life
from server.rules.core.context import Context
from server.rules.core.model.parts import Amount, Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class SetsLife(Effect, frozen=True):
    """Each player is bound as `EACH_ONE` while their amount is worked out."""

    amount: Number
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        totals = {seat: ctx.number(self.amount) for seat in ctx.each_player(self.who)}
        for seat, total in totals.items():
            change = total - ctx.game.state.players[seat].life
            yield from lose_life(ctx.game, seat, -change)
            yield from gain_life(ctx.game, seat, change)

    def describe(self, words: Words) -> str:
        return f"{possessive(self.who, words)} life total becomes {figure(self.amount, words)}"


class ExtremeLife(Amount, frozen=True):
    end: Literal["highest", "lowest"]

    def value(self, ctx: Context) -> int:
        totals = [ctx.game.state.players[seat].life for seat in ctx.game.apnap()]
        return max(totals) if self.end == "highest" else min(totals)

    def describe(self, words: Words) -> str:
        return f"the {self.end} life total among all players"


class WithTheMostLife(Selector, frozen=True):
    def select(self, ctx: Context) -> Sequence[int]:
        most = ExtremeLife("highest").value(ctx)
        return [seat for seat in ctx.game.apnap() if ctx.game.state.players[seat].life == most]

    def describe(self, words: Words) -> str:
        return "a player who has or shares the most life"
