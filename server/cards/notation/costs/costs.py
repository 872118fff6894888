"""118: building a cost, the bases of its parts, and paying life or exiling."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Zone
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.matching import Filter
from server.cards.notation.values.amounts import AnnouncedX
from server.cards.notation.values.costs_paid import EXILED
from server.cards.notation.words.english import counted, measured, mixed
from server.rules.actions.life import lose_life
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.costs import Claim, Cost, CostPart
from server.rules.core.model.parts import Number
from server.rules.core.model.words import GRANTEE, Words
from server.rules.core.questions import Play

TAP: Final = Cost(tap=True)


def is_yours_in(ctx: Context, zone: Zone) -> bool:
    source = ctx.source
    return source.zone == zone and ctx.game.exists(source) and source.controller == ctx.controller


class Measured(CostPart, frozen=True):
    """A cost whose size can be X."""

    @property
    def has_x(self) -> bool:
        return any(isinstance(node, AnnouncedX) for node in self.walk())


class PayLife(Measured, frozen=True):
    amount: Number

    def life(self, ctx: Context) -> int:
        return ctx.count(self.amount)

    def claims(self, ctx: Context) -> Iterable[Claim]:
        return ()

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from lose_life(ctx.game, ctx.controller, self.life(ctx), "payment")

    def describe(self, words: Words) -> str:
        return f"pay {measured(self.amount, 'life', words)}"


class XIs(CostPart, frozen=True):
    """107.3a: a limit on the X that is announced."""

    limit: Limit

    @property
    def skips_x(self) -> bool:
        return self.limit.relation in (">=", "==")

    def payable(self, ctx: Context) -> bool:
        return self.limit.admits(ctx, ctx.choices.x or 0)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from ()

    def describe(self, words: Words) -> str:
        return f"make X {self.limit.describe(words)}"


class PickedCost(Measured, frozen=True):
    """Takes `count` of the payer's own objects in `zone`."""

    picks: ClassVar[bool] = True
    zone: ClassVar[Zone] = "battlefield"
    filter: Filter
    count: Number = 1

    @property
    def hidden(self) -> bool:
        return self.zone == "hand"

    @property
    def skips_x(self) -> bool:
        return any(isinstance(node, AnnouncedX) for node in self.filter.walk())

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


class ExileCost(PickedCost, frozen=True):
    verb: ClassVar[str] = "exile"

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        cards = yield from move_all(ctx.game, picked, "exile", "exile")
        EXILED.bind(ctx, picked if self.zone == "battlefield" else cards)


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
