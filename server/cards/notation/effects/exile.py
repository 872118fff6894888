"""Cards in exile that an ability comes back to: to return them, or to let them be played."""

from collections.abc import Iterable, Sequence

from server.cards.notation.effects.moves import EXILED_WITH
from server.cards.notation.objects.references import THE_AFFECTED
from server.rules.core.context import Context
from server.rules.core.model.node import Words
from server.rules.core.model.parts import Selector
from server.rules.core.model.rule_changes import FREE, CastPermission, Permit


class ExiledWithThis(Selector, frozen=True):
    """607.2a: what the linked ability of this very object exiled, and is still there."""

    def select(self, ctx: Context) -> Sequence[int]:
        exiled = ctx.game.in_zone(ctx.game.state.exile)
        return [card.id for card in exiled if card.marks.get(EXILED_WITH) == (ctx.source.id,)]

    def describe(self, words: Words) -> str:
        return f"each card exiled with {words.itself}"


class MayPlay(CastPermission, frozen=True):
    """For use in a `Lasting`. Timing, and the one land a turn, apply as ever."""

    lands: bool
    free: bool = False

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        cards = ctx.objects(THE_AFFECTED) if seat == ctx.controller else ()
        return [Permit(card, FREE if self.free else None, "free" * self.free, self.lands) for card in cards]

    def describe(self, words: Words) -> str:
        free = " without paying its mana cost" * self.free
        return f"You may {'play' if self.lands else 'cast'} {THE_AFFECTED.describe(words)}{free}."
