"""107.3f, 118.12: payments during a resolution whose size the player picks."""

from bisect import bisect_left
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Option
from server.cards.notation.effects.optional import MayPay
from server.cards.notation.values.amounts import Tally
from server.rules.actions.life import lose_life, payable_life
from server.rules.core.asking import MOST_LISTED, Ask, ask_may
from server.rules.core.context import Context
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Modal
from server.rules.core.model.words import Words, spelled
from server.rules.core.questions import Cancelled, Play, cancellable
from server.rules.mana.paying import can_pay, choose_payment, pay
from server.rules.mana.payment import Due
from server.rules.mana.review import Declined


class AmountPaid(Tally, frozen=True):
    """`word` is what the text calls it."""

    word: str = "X"

    def describe(self, words: Words) -> str:
        return self.word


X_PAID: Final = AmountPaid("amount paid")
SO_MANY_PAID: Final = AmountPaid(X_PAID.name, "that much")


class MayPayRepeatedly(MayPay, frozen=True):
    """`each` may be paid at `most` so often."""

    each: str = "{1}"
    most: int = 1

    def _due(self, x: int) -> Due:
        mana = f"{{{x * int(self.each[1:-1])}}}" if self.each[1:-1].isdigit() else self.each * x
        return Due(Cost(mana))

    def run(self, ctx: Context) -> Play[None]:
        if (following := self.then if (yield from self._is_paid(ctx)) else self.otherwise) is not None:
            yield from following.run(ctx)

    def _is_paid(self, ctx: Context) -> Play[bool]:
        game, seat = ctx.game, ctx.controller
        values = range(1, self.most + 1)
        while not game.has_left(seat):
            payable = values[: bisect_left(values, True, key=lambda x: not can_pay(ctx, self._due(x)))]
            if not (yield from ask_may(game, seat, ctx.source, self._offer(), possible=bool(payable))):
                break
            ask: Ask[int] = Ask(game, seat, "x", ctx.source)
            for x in payable:
                ask.add(Option(f"x{x}", "x", value=x), x)
            try:
                with cancellable(game):
                    paid = yield from ask.one(always=True)
                    payment = yield from choose_payment(ctx, self._due(paid))
                yield from pay(ctx, payment)
            except Declined:
                break
            except Cancelled:
                continue
            game.emit(ev.ChoiceMade(seat, "x", f"X = {paid}", game.cause))
            ctx.values[X_PAID.name] = paid
            return True
        return False

    def _offer(self) -> str:
        return f"pay {self.each} up to {spelled(self.most)} times"

    def describe(self, words: Words) -> str:
        return super().describe(words).replace(" may ", f" may {self._offer()}", 1)


class MayPayAnyLife(Effect, frozen=True):
    """119.4: no more than the player has."""

    def possible(self, ctx: Context) -> bool | None:
        return True

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        ask: Ask[int] = Ask(game, seat, "choose", ctx.source, "choose how much life to pay")
        for amount in range(min(payable_life(game, seat), MOST_LISTED) + 1):
            ask.add(Option(f"life{amount}", "mode", value=amount, text=f"{amount} life"), amount)
        paid = ctx.values[X_PAID.name] = yield from ask.one()
        yield from lose_life(game, seat, paid, "payment")

    def describe(self, words: Words) -> str:
        return "you may pay any amount of life"


class UpToSoManyModes(Modal, frozen=True):
    """For a trigger that knows how often a cost was paid."""

    plain: ClassVar[bool] = False

    def sets(self, ctx: Context) -> list[tuple[int, ...]]:
        return [each for each in super().sets(ctx) if len(each) <= X_PAID.value(ctx)]

    def _how_many(self) -> str:
        return "up to that many"
