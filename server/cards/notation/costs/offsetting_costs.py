"""601.2f: costs whose objects each take generic mana off the total cost, as with emerge and harmonize."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final, Literal

from msgspec.structs import replace

from events.state import GameObject
from server.cards.notation.costs.card_costs import ExileFromHand
from server.cards.notation.costs.costs import PickedCost
from server.cards.notation.costs.permanent_costs import SacrificeCost, TapCost
from server.cards.notation.objects.groups import ANY_NUMBER, how_many
from server.rules.core.context import Context
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.layers.mana_value import mana_value

# The keyword of an optional additional cost that has no name of its own.
_ADDITIONAL: Final = "additional"


class _Offsets(PickedCost, frozen=True):
    """Takes `count` objects, or `up_to` so many. Each is `worth` some mana, or its power or mana value."""

    worth: int | Literal["power", "mana value"] = 1
    up_to: bool = False

    def bounds(self, ctx: Context) -> tuple[int, int]:
        count = ctx.count(self.count)
        return 0 if self.up_to else count, count

    def _worth(self, ctx: Context, each: GameObject) -> int:
        if isinstance(self.worth, int):
            return self.worth
        return max(0, ctx.game.traits(each).power) if self.worth == "power" else mana_value(ctx.game, each)

    def reduction(self, ctx: Context, picked: Sequence[GameObject]) -> int:
        return sum(self._worth(ctx, each) for each in picked)

    def ways(self, ctx: Context, among: Sequence[GameObject]) -> Iterator[tuple[GameObject, ...]]:
        if self.up_to:
            yield ()
        if self.count == 1:
            yield from ((each,) for each in sorted(among, key=lambda each: -self._worth(ctx, each)))
        else:
            yield from (tuple(among[: size + 1]) for size in range(len(among)))

    def _note(self, ctx: Context, picked: Sequence[GameObject]) -> None:
        """To pick any at all is to pay an optional additional cost."""
        if picked and self.count == ANY_NUMBER and _ADDITIONAL not in ctx.choices.paid:
            ctx.choices = replace(ctx.choices, paid=(*ctx.choices.paid, _ADDITIONAL))

    def describe(self, words: Words) -> str:
        things = how_many(self.count, self.filter, words, up_to=self.up_to) + " from your hand" * (self.zone == "hand")
        less = f"{{{self.worth}}} less for each" if isinstance(self.worth, int) else f"less by its {self.worth}"
        return f"{self.verb} {things} to pay {less}"


class TapToOffset(_Offsets, TapCost, frozen=True):
    """702.180a."""


class SacrificeToOffset(_Offsets, SacrificeCost, frozen=True):
    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        self._note(ctx, picked)
        return super().pay(ctx, picked)


class ExileToOffset(_Offsets, ExileFromHand, frozen=True):
    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        self._note(ctx, picked)
        return super().pay(ctx, picked)
