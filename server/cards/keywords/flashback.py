"""702: flashback and its kin, such as escape, harmonize and mayhem, which cast a card from its owner's graveyard."""

from collections.abc import Iterable
from typing import ClassVar, Final

from msgspec.structs import replace

from server.cards.keywords.leaving_the_stack import ThenExiled
from server.cards.keywords.priced import priced
from server.cards.notation.costs.card_costs import DiscardCost
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.offsetting_costs import TapToOffset
from server.cards.notation.objects.filters import CARD, CREATURE, LAND
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Scope
from server.rules.core.model.costs import Cost
from server.rules.core.model.rule_changes import CastPermission, Permit
from server.rules.core.model.words import Words


class FromGraveyard(CastPermission, frozen=True):
    """For `cost` in place of its own, or else for its own and `extra`."""

    keyword: str
    cost: Cost | None = None
    extra: Cost | None = None
    face: int = 0

    @property
    def scope(self) -> Scope:
        return "graveyard"

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        if seat != ctx.source.owner:
            return ()
        return [Permit(ctx.source, self.cost, self.keyword, face=self.face, extra=self.extra)]

    def describe(self, words: Words) -> str:
        price = f" for {self.cost.describe(words)}" if self.cost else ""
        extra = f" if you also {self.extra.as_instruction(words)}" if self.extra and self.extra.parts else ""
        return f"You may cast {'the second half of ' * (self.face == 2)}this card from your graveyard{price}{extra}."


class _FlashedBack(ThenExiled, frozen=True):
    keyword: ClassVar[str | None] = "flashback"
    rule: ClassVar[str] = "702.34a"


class _JumpStarted(ThenExiled, frozen=True):
    keyword: ClassVar[str | None] = "jump-start"
    rule: ClassVar[str] = "702.133a"


class _Harmonized(ThenExiled, frozen=True):
    keyword: ClassVar[str | None] = "harmonize"
    rule: ClassVar[str] = "702.180a"


class _IfDiscarded(FromGraveyard, frozen=True):
    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        moves = ctx.game.state.memory.this_turn.moves
        if not any(move[1:] == (ctx.source.id, "discard") for move in moves):
            return ()
        return [replace(permit, lands=self.cost is None) for permit in super().permits(ctx, seat)]

    def describe(self, words: Words) -> str:
        return f"{super().describe(words).removesuffix('.')} if you discarded it this turn."


def harmonize(price: Cost) -> Keyword:
    """702.180."""
    whole = cost(price, TapToOffset(CREATURE, 1, "power", up_to=True))
    return priced("harmonize", price, FromGraveyard("harmonize", whole), _Harmonized())


def mayhem(price: Cost) -> Keyword:
    """702.187b."""
    return priced("mayhem", price, _IfDiscarded("mayhem", price))


def flashback(price: str | Cost) -> Keyword:
    """702.34."""
    return priced("flashback", cost(price), FromGraveyard("flashback", cost(price)), _FlashedBack())


def escape(price: Cost) -> Keyword:
    """702.138."""
    return priced("escape", price, FromGraveyard("escape", price))


def disturb(price: Cost) -> Keyword:
    """702.146."""
    return priced("disturb", price, FromGraveyard("disturb", price, face=1))


# 702.187c
MAYHEM: Final = Keyword("mayhem", (_IfDiscarded(""),))
# 702.81
RETRACE: Final = Keyword("retrace", (FromGraveyard("retrace", extra=cost(DiscardCost(LAND & CARD))),))
# 702.133
JUMP_START: Final = Keyword("jump-start", (FromGraveyard("jump-start", extra=cost(DiscardCost(CARD))), _JumpStarted()))
