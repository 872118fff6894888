"""107.14: energy counters."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Option
from server.cards.notation.costs.costs import Measured
from server.cards.notation.objects.references import YOU
from server.cards.notation.words.english import does, measured
from server.rules.actions.tapping import change_counters
from server.rules.core.context import Context
from server.rules.core.model.node import Words
from server.rules.core.model.parts import Amount, Effect, Number, Selector
from server.rules.core.questions import Ask, Play

ENERGY: Final = "energy"


def _energy(ctx: Context) -> int:
    return ctx.game.state.players[ctx.controller].counters.get(ENERGY, 0)


class GetEnergy(Effect, frozen=True):
    scales: ClassVar[str] = "amount"
    amount: Number
    who: Selector = YOU

    def apply(self, ctx: Context) -> None:
        for seat in ctx.players(self.who):
            change_counters(ctx.game, seat, ENERGY, ctx.count(self.amount))

    def describe(self, words: Words) -> str:
        return f"{does(self.who, 'get', words)} {measured(self.amount, ENERGY, words)}"


class PayEnergy(Measured, frozen=True):
    amount: Number

    def payable(self, ctx: Context) -> bool:
        return _energy(ctx) >= ctx.count(self.amount)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        change_counters(ctx.game, ctx.controller, ENERGY, -ctx.count(self.amount))
        yield from ()

    def describe(self, words: Words) -> str:
        return f"pay {measured(self.amount, ENERGY, words)}"


class EnergyPaid(Amount, frozen=True):
    name: ClassVar[str] = "energy paid"

    def value(self, ctx: Context) -> int:
        paid = ctx.values.get(self.name)
        return paid if isinstance(paid, int) else 0

    def describe(self, words: Words) -> str:
        return "the amount of energy paid this way"


class PayAnyEnergy(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose how much energy to pay")
        for amount in range(_energy(ctx) + 1):
            ask.add(Option(f"energy{amount}", "mode", value=amount, text=f"{amount} energy"), amount)
        paid = ctx.values[EnergyPaid.name] = yield from ask.one()
        change_counters(ctx.game, ctx.controller, ENERGY, -paid)

    def describe(self, words: Words) -> str:
        return "you may pay any amount of energy"
