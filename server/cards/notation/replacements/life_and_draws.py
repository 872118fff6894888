"""119.7, 121.2b, 701.23f: limits on life totals, draws and searches."""

from typing import ClassVar

from server.cards.notation.replacements.instead import Waiting
from server.rules.actions.library import DrawLimit
from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement
from server.rules.core.model.parts import Selector
from server.rules.core.model.words import Words, sentence, spelled
from server.rules.core.proposals import GainLife, LoseLife, Proposal, Searching
from server.rules.effects.replacement import Prohibition, tell_applied


class CannotGainLife(Prohibition, frozen=True):
    """119.7."""

    watches: ClassVar[type] = GainLife
    who: Selector

    def applies(self, ctx: Context, proposal: GainLife) -> bool:
        return proposal.seat in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        return sentence(f"{self.who.describe(words)} can't gain life")


class CannotLoseLife(Prohibition, frozen=True):
    """119.8."""

    watches: ClassVar[type] = LoseLife

    def applies(self, ctx: Context, proposal: LoseLife) -> bool:
        return proposal.seat == ctx.controller

    def amend(self, ctx: Context, proposal: Proposal) -> None:
        tell_applied(ctx, proposal, forbade=True)
        super().amend(ctx, proposal)

    def describe(self, words: Words) -> str:
        return "You can't lose life."


class LifeFloor(Replacement, frozen=True):
    """The damage is still dealt in full."""

    watches: ClassVar[type] = LoseLife
    least: int

    def applies(self, ctx: Context, proposal: LoseLife) -> bool:
        spare = ctx.game.state.players[proposal.seat].life - self.least
        return proposal.seat == ctx.controller and proposal.reason == "damage" and 0 <= spare < proposal.amount

    def amend(self, ctx: Context, proposal: LoseLife) -> None:
        tell_applied(ctx, proposal)
        proposal.amount = ctx.game.state.players[proposal.seat].life - self.least

    def describe(self, words: Words) -> str:
        return f"Damage can't take your life total below {self.least}."


class DrawsAtMost(DrawLimit, frozen=True):
    who: Selector
    count: int

    def most(self, ctx: Context, seat: int) -> int | None:
        return self.count if seat in self.who.select(ctx) else None

    def describe(self, words: Words) -> str:
        cards = f"more than {spelled(self.count)} card{'s' * (self.count > 1)} each turn" if self.count else "cards"
        return sentence(f"{self.who.describe(words)} can't draw {cards}")


class SearchOnlyTheTop(Waiting, frozen=True):
    depth: int

    def amend(self, ctx: Context, proposal: Searching) -> None:
        tell_applied(ctx, proposal)
        proposal.depth = min(self.depth, proposal.depth or self.depth)

    def describe(self, words: Words) -> str:
        return f"If {self.event.one_event(words)}, they search only its top {spelled(self.depth)} cards."
