"""Costs other than mana, and the lines of a card that add or swap them."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Zone
from server.cards.notation.english import counted
from server.cards.notation.filters import Filter
from server.cards.notation.references import SACRIFICED
from server.rules.context import Context
from server.rules.library import reveal
from server.rules.model.costs import Cost, CostPart
from server.rules.model.node import Words
from server.rules.model.rule_effects import AdditionalCost, AlternativeCost
from server.rules.moving import move_all
from server.rules.questions import Play
from server.rules.status import lose_life


class SacrificeSelf(CostPart, frozen=True):
    spends_source: ClassVar[bool] = True

    def payable(self, ctx: Context) -> bool:
        return ctx.source.zone == "battlefield" and ctx.source.controller == ctx.controller

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, [ctx.source], "graveyard", "sacrifice")

    def describe(self, words: Words) -> str:
        return f"sacrifice {words.itself}"


class PayLife(CostPart, frozen=True):
    amount: int

    @property
    def life(self) -> int:
        return self.amount

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        lose_life(ctx.game, ctx.controller, self.amount, "payment")
        yield from ()

    def describe(self, words: Words) -> str:
        return f"pay {self.amount} life"


class _Picked(CostPart, frozen=True):
    filter: Filter
    count: int = 1

    @property
    def picks(self) -> int:
        return self.count

    def candidates(self, ctx: Context) -> list[GameObject]:
        game, seat = ctx.game, ctx.controller
        among = game.hand(seat) if self.picks_from == "hand" else game.permanents(seat)
        return [each for each in among if self.filter.matches(ctx, each)]

    def describe(self, words: Words) -> str:
        things = counted(self.count, self.filter.phrase(words), words, self.filter.phrase(words, plural=True))
        return f"{self.verb} {things}{' from your hand' if self.picks_from == 'hand' else ''}"


class SacrificeCost(_Picked, frozen=True):
    verb: ClassVar[str] = "sacrifice"

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        SACRIFICED.bind(ctx, picked)
        yield from move_all(ctx.game, picked, "graveyard", "sacrifice")


class _PickedFromHand(_Picked, frozen=True):
    @property
    def picks_from(self) -> Zone:
        return "hand"


class ExileFromHand(_PickedFromHand, frozen=True):
    verb: ClassVar[str] = "exile"

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, picked, "exile", "exile")


class RevealFromHand(_PickedFromHand, frozen=True):
    verb: ClassVar[str] = "reveal"

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        reveal(ctx.game, picked)
        yield from ()


class AlsoPay(AdditionalCost, frozen=True):
    def describe(self, words: Words) -> str:
        may = "you may " if self.keyword else ""
        return f"As an additional cost to cast this spell, {may}{self.cost.as_instruction(words)}."


class PayInstead(AlternativeCost, frozen=True):
    def describe(self, words: Words) -> str:
        return f"You may {self.cost.as_instruction(words)} instead of paying this spell's mana cost."


TAP: Final = Cost(tap=True)
SACRIFICE_THIS: Final = SacrificeSelf()


def cost(*pieces: str | Cost | CostPart) -> Cost:
    """`cost("{1}", TAP, SACRIFICE_THIS)`."""
    total = Cost()
    for piece in pieces:
        total += Cost(piece) if isinstance(piece, str) else piece if isinstance(piece, Cost) else Cost(parts=(piece,))
    return total
