"""118.12: an offer to pay one or more energy."""

from server.cards.notation.effects.counters import ENERGY, EnergyPaid, PayAnyEnergy
from server.cards.notation.effects.optional import Attempt
from server.rules.core.context import Context
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class PaySomeEnergy(PayAnyEnergy, frozen=True):
    def possible(self, ctx: Context) -> bool | None:
        return ENERGY in ctx.game.state.players[ctx.controller].counters


class MayPaySomeEnergy(Attempt, frozen=True):
    """Its `effect` is a `PaySomeEnergy`, which counts as done only if some was paid."""

    def _do(self, ctx: Context) -> Play[bool]:
        yield from self.effect.run(ctx)
        return EnergyPaid().value(ctx) > 0

    def _action(self, words: Words) -> str:
        return "you may pay one or more energy"
