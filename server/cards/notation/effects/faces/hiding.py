"""406.3, 708.3: moves that leave their objects face down, and what has been face down this turn."""

from collections.abc import Sequence
from typing import Literal

from server.cards.notation.effects.faces.copies import exception_keys
from server.cards.notation.effects.faces.turning import LooksAtWhatItExiles
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.parts import Condition, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move


def hide(ctx: Context, moves: Sequence[Move], seen_by: Selector | None, listed: Continuous | None) -> None:
    """Makes the moves put their objects face down, onto the battlefield or into exile."""
    game, source = ctx.game, ctx.source
    seats = [] if seen_by is None else ctx.players(seen_by)
    keeps = game.exists(source) and any(isinstance(e, LooksAtWhatItExiles) for e in game.traits(source).parts)
    for each in moves:
        each.face_down = "exile" if each.destination == "exile" else "effect"
        each.seen_by = tuple(dict.fromkeys([*seats, *[source.controller] * keeps]))
        each.listed = tuple(exception_keys(ctx, listed))
        each.keeper = source.id if keeps else None


class FacedThisTurn(Condition, frozen=True):
    action: Literal["enter face down", "turn face up"]

    def holds(self, ctx: Context) -> bool:
        return (ctx.controller, self.action) in ctx.game.state.memory.this_turn.actions

    def describe(self, words: Words) -> str:
        if self.action == "turn face up":
            return "you turned a permanent face up this turn"
        return "a permanent entered face down under your control this turn"
