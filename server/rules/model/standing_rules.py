"""Static abilities and lasting effects that the turn structure and the state-based actions ask about."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from events.state import GameObject
from server.rules.model.rule_effects import RuleEffect

if TYPE_CHECKING:
    from server.rules.context import Context
    from server.rules.proposals import Move


class StateBasedRule(RuleEffect, frozen=True):
    """704.3: a state-based action that comes with an ability. Once it is performed, it must no longer apply.

    One that `spares_aura` deals with its source's being attached to nothing legal, in place of 704.5m and 704.5p.
    """

    spares_aura: ClassVar[bool] = False

    def applies(self, ctx: Context) -> bool:
        raise NotImplementedError

    def moves(self, ctx: Context) -> Iterable[Move]:
        """These happen at once with the moves of all the other state-based actions."""
        return ()

    def perform(self, ctx: Context) -> None:
        """The rest of the action. It follows the moves, which may have taken the source away."""


class ExtraTurn(RuleEffect, frozen=True):
    """500.7: a lasting effect whose controller has a turn coming."""


class SkippedTurn(RuleEffect, frozen=True):
    """614.10: a lasting effect whose controller skips their next turn."""


class HandLimit(RuleEffect, frozen=True):
    def limit(self, ctx: Context, seat: int, so_far: int | None) -> int | None:
        """402.2: the player's maximum hand size after this effect. None is no maximum."""
        raise NotImplementedError


class LandAllowance(RuleEffect, frozen=True):
    def extra(self, ctx: Context, seat: int) -> int:
        """305.2: how many more lands the player may play this turn."""
        raise NotImplementedError


class UntapsWithOthers(RuleEffect, frozen=True):
    def permanents(self, ctx: Context) -> list[GameObject]:
        """502.3: what its controller untaps during each other player's untap step."""
        raise NotImplementedError
