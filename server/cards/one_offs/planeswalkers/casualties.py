"""Planeswalkers with casualty."""

from collections.abc import Sequence
from typing import Final

from events.state import GameObject
from server.cards.notation.building import static
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SacrificeCost
from server.cards.notation.effects.stack import put_copies
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, THIS
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.types_and_colors import RemoveSupertype
from server.cards.notation.triggers.players import Casts
from server.cards.notation.values.costs_paid import Paid
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous, Keyword, Triggered
from server.rules.core.model.copying import STARTING_LOYALTY
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

_X: Final = "casualty X"


class _SacrificeForX(SacrificeCost, frozen=True):
    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        ctx.values[_X] = sum(ctx.game.traits(each).power or 0 for each in picked)
        return super().pay(ctx, picked)


class _CopyWithLoyaltyX(Effect, frozen=True):
    """707.9b: both exceptions are copiable values of the copy, and of the token that it becomes."""

    exception: Continuous = static(SELF, RemoveSupertype("Legendary"))

    def run(self, ctx: Context) -> Play[None]:
        game, spell, seat = ctx.game, ctx.source, ctx.controller
        x = spell.link.values.get(_X, 0) if spell.link else 0
        exceptions = game.catalogue.key(self.exception), f"{STARTING_LOYALTY}{x}"
        return put_copies(ctx, seat, spell, [()], retarget=False, exceptions=exceptions)

    def describe(self, words: Words) -> str:
        return "copy it, except that the copy is not legendary and has the sacrificed creature's power as its loyalty"


_PRICE: Final = AlsoPay(cost(_SacrificeForX(CREATURE & Measuring("power", Limit(">=", 0)))), "casualty")
_COPY: Final = Triggered(_CopyWithLoyaltyX(), Casts(THIS), Paid("casualty"), "stack")
one_off(
    "Ob Nixilis, the Adversary",
    "1e9a18382c3f",
    Keyword("casualty", (_PRICE, _COPY), "X (the copy is not legendary, and starts with X loyalty)"),
)
