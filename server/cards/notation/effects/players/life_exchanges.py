"""701.12g: exchanging life totals, with each other or with a power or toughness."""

from typing import Final, Literal

from server.cards.notation.effects.lasting import Modify
from server.cards.notation.objects.filters import CREATURE, THIS
from server.cards.notation.objects.groups import Each
from server.cards.notation.values.amounts import Tally
from server.cards.notation.words.english import possessive
from server.rules.actions.life import gain_life, lose_life
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import GainLife, LoseLife
from server.rules.core.questions import Play
from server.rules.effects.replacement import is_prohibited

FORMER_LIFE: Final = Tally("life replaced")


def can_have_life(game: Game, seat: int, total: int) -> bool:
    """119.7-8."""
    change = total - game.state.players[seat].life
    return not change or not is_prohibited(game, GainLife(seat, change) if change > 0 else LoseLife(seat, -change, ""))


def set_totals(game: Game, totals: dict[int, int]) -> Play[None]:
    changes = {seat: total - game.state.players[seat].life for seat, total in totals.items()}
    for seat, change in changes.items():
        yield from lose_life(game, seat, -change)
        yield from gain_life(game, seat, change)


class ExchangeLife(Effect, frozen=True):
    """701.12a: it happens whole or not at all."""

    pair: Selector

    def _totals(self, ctx: Context) -> dict[int, int]:
        game, seats = ctx.game, ctx.players(self.pair)
        totals = {seat: game.state.players[other].life for seat, other in zip(seats, reversed(seats), strict=True)}
        return totals if len(seats) == 2 and all(can_have_life(game, *each) for each in totals.items()) else {}

    def possible(self, ctx: Context) -> bool | None:
        return bool(self._totals(ctx))

    def run(self, ctx: Context) -> Play[None]:
        return set_totals(ctx.game, self._totals(ctx))

    def describe(self, words: Words) -> str:
        return f"exchange the life totals of {self.pair.describe(words)}"


class ExchangeLifeWithStat(Effect, frozen=True):
    """`change` sets that `stat` of the source to `FORMER_LIFE`."""

    who: Selector
    stat: Literal["power", "toughness"]
    change: Modify

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        for seat in ctx.players(self.who) if ctx.objects(Each(THIS & CREATURE)) else ():
            size = getattr(game.traits(ctx.source), self.stat)
            if can_have_life(game, seat, size):
                ctx.values[FORMER_LIFE.name] = game.state.players[seat].life
                yield from self.change.run(ctx)
                yield from set_totals(game, {seat: size})

    def describe(self, words: Words) -> str:
        return f"exchange {possessive(self.who, words)} life total with the {self.stat} of {words.itself}"
