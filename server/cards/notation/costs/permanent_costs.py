"""118: costs that sacrifice, tap, untap, return or choose permanents."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.costs.costs import PickedCost, is_yours_in
from server.cards.notation.objects.references import SACRIFICED
from server.cards.notation.values.costs_paid import SHOWN, TAPPED
from server.rules.actions.prohibitions import can_be_sacrificed
from server.rules.actions.tapping import ABILITIES_HASTENED, tap, untap
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.costs import CostPart
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class SacrificeSelf(CostPart, frozen=True):
    buries: ClassVar[bool] = True
    spends_source: ClassVar[bool] = True
    automatic: ClassVar[bool] = True

    def payable(self, ctx: Context) -> bool:
        return is_yours_in(ctx, "battlefield") and can_be_sacrificed(ctx.game, ctx.source)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, [ctx.source], "graveyard", "sacrifice")

    def describe(self, words: Words) -> str:
        return f"sacrifice {words.itself}"


SACRIFICE_THIS: Final = SacrificeSelf()


class SacrificeCost(PickedCost, frozen=True):
    buries: ClassVar[bool] = True
    verb: ClassVar[str] = "sacrifice"

    def candidates(self, ctx: Context) -> list[GameObject]:
        return [each for each in super().candidates(ctx) if can_be_sacrificed(ctx.game, each)]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        SACRIFICED.bind(ctx, picked)
        yield from move_all(ctx.game, picked, "graveyard", "sacrifice")


class TapCost(PickedCost, frozen=True):
    """302.6 is about the {T} symbol alone, so a creature that has just arrived can pay this."""

    verb: ClassVar[str] = "tap"

    def candidates(self, ctx: Context) -> list[GameObject]:
        return [each for each in super().candidates(ctx) if not each.tapped]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        TAPPED.bind(ctx, picked)
        tap(ctx.game, picked)
        yield from ()


class UntapSelf(CostPart, frozen=True):
    """107.6, 302.6."""

    def payable(self, ctx: Context) -> bool:
        source, traits = ctx.source, ctx.game.traits(ctx.source)
        hasty = "haste" in traits.keywords or ABILITIES_HASTENED in traits.restrictions
        sick = source.summoning_sick and "Creature" in traits.types and not hasty
        return is_yours_in(ctx, "battlefield") and source.tapped and not sick

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        untap(ctx.game, [ctx.source])
        yield from ()

    def describe(self, words: Words) -> str:
        return "{Q}"


class ReturnCost(PickedCost, frozen=True):
    verb: ClassVar[str] = "return"

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, picked, "hand", "return")

    def describe(self, words: Words) -> str:
        place = "its owner's hand" if self.count == 1 else "their owners' hands"
        return f"return {self.things(words)} to {place}"


class ReturnSelf(CostPart, frozen=True):
    spends_source: ClassVar[bool] = True

    def payable(self, ctx: Context) -> bool:
        return is_yours_in(ctx, "battlefield")

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, [ctx.source], "hand", "return")

    def describe(self, words: Words) -> str:
        return f"return {words.itself} to its owner's hand"


class ChooseCost(PickedCost, frozen=True):
    verb: ClassVar[str] = "choose"

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        SHOWN.bind(ctx, picked)
        for each in picked:
            ctx.game.emit(ev.KeywordActionTaken(ctx.controller, "choose", each.id, ctx.game.cause))
        yield from ()
