"""Costs other than mana, and the lines of a card that add or swap them."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Zone
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import SACRIFICED, Remembered
from server.cards.notation.values.amounts import AnnouncedX
from server.cards.notation.words.english import counted, measured, mixed
from server.rules.actions.library import reveal
from server.rules.actions.tapping import lose_life
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.costs import Cost, CostPart
from server.rules.core.model.node import GRANTEE, Words
from server.rules.core.model.parts import Number
from server.rules.core.model.rule_changes import AdditionalCost, AlternativeCost
from server.rules.core.questions import Play


class Spent(Remembered, frozen=True):
    """What a cost took: a permanent as it last was, and any other card as it now is."""


DISCARDED: Final = Spent("discarded", "the discarded card")
EXILED: Final = Spent("exiled to pay", "the exiled card")
SHOWN: Final = Spent("shown", "the revealed card")
TAPPED: Final = Spent("tapped", "the tapped creature")


def is_yours_in(ctx: Context, zone: Zone) -> bool:
    source = ctx.source
    return source.zone == zone and ctx.game.exists(source) and source.controller == ctx.controller


class SacrificeSelf(CostPart, frozen=True):
    spends_source: ClassVar[bool] = True
    automatic: ClassVar[bool] = True

    def payable(self, ctx: Context) -> bool:
        return is_yours_in(ctx, "battlefield")

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, [ctx.source], "graveyard", "sacrifice")

    def describe(self, words: Words) -> str:
        return f"sacrifice {words.itself}"


class Measured(CostPart, frozen=True):
    """A cost whose size can be X."""

    @property
    def has_x(self) -> bool:
        return any(isinstance(node, AnnouncedX) for node in self.walk())


class PayLife(Measured, frozen=True):
    amount: Number

    def life(self, ctx: Context) -> int:
        return ctx.count(self.amount)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        lose_life(ctx.game, ctx.controller, self.life(ctx), "payment")
        yield from ()

    def describe(self, words: Words) -> str:
        return f"pay {measured(self.amount, 'life', words)}"


class PickedCost(Measured, frozen=True):
    """Takes `count` of the payer's own objects in `zone`."""

    picks: ClassVar[bool] = True
    zone: ClassVar[Zone] = "battlefield"
    filter: Filter
    count: Number = 1

    @property
    def hidden(self) -> bool:
        return self.zone == "hand"

    def bounds(self, ctx: Context) -> tuple[int, int]:
        count = ctx.count(self.count)
        return count, count

    def candidates(self, ctx: Context) -> list[GameObject]:
        return [each for each in payers_objects(ctx, self.zone) if self.filter.matches(ctx, each)]

    def things(self, words: Words) -> str:
        things = counted(self.count, self.filter.phrase(words), words, mixed(self.filter.phrase(words, plural=True)))
        return things if self.zone == "battlefield" else f"{things} from your {self.zone}"

    def describe(self, words: Words) -> str:
        return f"{self.verb} {self.things(words)}"


def payers_objects(ctx: Context, zone: Zone) -> list[GameObject]:
    """601.2a: without the card that is being cast."""
    game, seat = ctx.game, ctx.controller
    if zone == "battlefield":
        return game.permanents(seat)
    return [each for each in game.in_zone(game.state.ids_in(zone, seat)) if each.id != ctx.itself]


class SacrificeCost(PickedCost, frozen=True):
    verb: ClassVar[str] = "sacrifice"

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        SACRIFICED.bind(ctx, picked)
        yield from move_all(ctx.game, picked, "graveyard", "sacrifice")


class ExileCost(PickedCost, frozen=True):
    verb: ClassVar[str] = "exile"

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        cards = yield from move_all(ctx.game, picked, "exile", "exile")
        EXILED.bind(ctx, picked if self.zone == "battlefield" else cards)


class ExileFromHand(ExileCost, frozen=True):
    zone: ClassVar[Zone] = "hand"


class RevealFromHand(PickedCost, frozen=True):
    verb: ClassVar[str] = "reveal"
    zone: ClassVar[Zone] = "hand"

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        SHOWN.bind(ctx, picked)
        reveal(ctx.game, picked)
        yield from ()


class AlsoPay(AdditionalCost, frozen=True):
    def describe(self, words: Words) -> str:
        may = "you may " if self.keyword else ""
        return f"As an additional cost to cast this spell, {may}{self.cost.as_instruction(words)}."


class SpendOnlyOnX(AdditionalCost, frozen=True):
    def describe(self, words: Words) -> str:
        return f"Only {{{self.cost.x_mana}}} pays for X."


class PayInstead(AlternativeCost, frozen=True):
    def describe(self, words: Words) -> str:
        return f"You may {self.cost.as_instruction(words)} rather than pay this spell's mana cost."


TAP: Final = Cost(tap=True)
SACRIFICE_THIS: Final = SacrificeSelf()


def cost(*pieces: str | Cost | CostPart) -> Cost:
    """`cost("{1}", TAP, SACRIFICE_THIS)`."""
    total = Cost()
    for piece in pieces:
        total += Cost(piece) if isinstance(piece, str) else piece if isinstance(piece, Cost) else Cost(parts=(piece,))
    return total


def cost_label(price: Cost) -> str:
    """As it stands after the name of a keyword."""
    text = price.describe(Words(GRANTEE))
    return text if price.only_mana else f"— {text}"
