"""Static abilities and lasting effects that change turns and what players may do in them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from events.state import GameObject
from server.rules.core.model.rule_changes import RuleEffect

if TYPE_CHECKING:
    from server.rules.core.context import Context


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
