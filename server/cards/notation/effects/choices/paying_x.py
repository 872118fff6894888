"""107.3f: a payment during a resolution, for which the player chooses X."""

from itertools import takewhile
from typing import Final

from events import vocabulary as ev
from events.values import Option
from server.cards.notation.costs.mana_costs import AnyAmount
from server.cards.notation.effects.optional import MayPay
from server.cards.notation.values.amounts import Tally
from server.rules.core.asking import Ask, ask_may
from server.rules.core.context import Context
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Cancelled, Play, cancellable
from server.rules.mana.paying import can_pay, choose_payment, pay
from server.rules.mana.payment import Due
from server.rules.mana.review import Declined

_MOST_X: Final = 1000


class PaidX(Tally, frozen=True):
    def describe(self, words: Words) -> str:
        return "X"


PAID_X: Final = PaidX("X paid")


def payable_x(ctx: Context, price: Cost) -> range:
    return range(sum(1 for _ in takewhile(lambda x: can_pay(ctx, Due(price, x)), range(_MOST_X + 1))))


def pay_x(ctx: Context, price: Cost, text: str, most: int = _MOST_X) -> Play[int | None]:
    """The X for which the context's controller paid, if they did."""
    game, seat = ctx.game, ctx.controller
    while not game.has_left(seat):
        if not (amounts := payable_x(ctx, price)[: most + 1]) or not (yield from ask_may(game, seat, ctx.source, text)):
            break
        try:
            with cancellable(game):
                ask: Ask[int] = Ask(game, seat, "x", ctx.source)
                for amount in amounts:
                    ask.add(Option(f"x{amount}", "x", value=amount), amount)
                x = yield from ask.one(always=True)
                payment = yield from choose_payment(ctx, Due(price, x))
            yield from pay(ctx, payment)
        except Declined:
            break
        except Cancelled:
            continue
        game.emit(ev.ChoiceMade(seat, "x", f"X = {x}", game.cause))
        return x
    return None


class MayPayX(MayPay, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        x = yield from pay_x(ctx, self.cost, self.cost.as_instruction(ctx.words()))
        ctx.values[PAID_X.name] = x or 0
        if (following := self.otherwise if x is None else self.then) is not None:
            yield from following.run(ctx)


class JoinForces(Effect, frozen=True):
    """Binds the total as `PAID_X`."""

    def run(self, ctx: Context) -> Play[None]:
        for seat in ctx.game.apnap(ctx.controller):
            paid = yield from pay_x(Context(ctx.game, ctx.source, seat), AnyAmount(), "pay any amount of mana")
            PAID_X.add(ctx, paid or 0)

    def describe(self, words: Words) -> str:
        return "starting with you, each player may pay any amount of mana. X is the total"
