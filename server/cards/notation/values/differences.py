"""Differences, and numbers of players."""

from typing import ClassVar

from server.cards.notation.objects.references import Players
from server.cards.notation.words.counting import Counting
from server.cards.notation.words.english import figure
from server.rules.core.context import Context
from server.rules.core.model.parts import Amount, Number
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class Difference(Amount, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    first: Number
    second: Number

    def value(self, ctx: Context) -> int:
        return ctx.number(self.first) - ctx.number(self.second)

    def describe(self, words: Words) -> str:
        return f"{figure(self.first, words)} minus {figure(self.second, words)}"


class PlayersWho(Counting, frozen=True):
    """Those still in the game, or with `lost_life` all who lost some this turn (800.4i)."""

    sight: ClassVar[Sight] = Sight.STATE
    among: Players
    lost_life: bool = False

    def value(self, ctx: Context) -> int:
        if not self.lost_life:
            return len(self.among.select(ctx))
        losers = {seat for seat, change in ctx.game.state.memory.this_turn.life if change < 0}
        return len(losers - {ctx.controller} if self.among.opponents_only else losers)

    def things(self, words: Words, plural: bool) -> str:
        return f"{self.among.noun}{'s' * plural}{' who lost life this turn' * self.lost_life}"
