"""305.2, 402.2: how many lands a player may play, and how many cards they may keep."""

from typing import Final

from server.rules.core.game import Game
from server.rules.core.model.rule_changes import HandLimit, LandAllowance

MAXIMUM_HAND: Final = 7


def lands_allowed(game: Game, seat: int) -> int:
    """305.2."""
    allowances = game.standing(LandAllowance)
    return 1 + sum(ability.extra(ctx, seat) for ability, ctx in allowances) if allowances else 1


def maximum_hand_size(game: Game, seat: int) -> int | None:
    """402.2. Effects on it apply in timestamp order (613.11)."""
    if not (effects := game.standing(HandLimit)):
        return MAXIMUM_HAND
    limit: int | None = MAXIMUM_HAND
    for ability, ctx in sorted(effects, key=lambda e: e[1].ongoing.id if e[1].ongoing else e[1].source.timestamp):
        limit = ability.limit(ctx, seat, limit)
    return None if limit is None else max(0, limit)
