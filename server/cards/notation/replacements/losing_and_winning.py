"""104.3, 101.2: players who can't lose the game, or can't win it."""

from typing import ClassVar

from server.rules.actions.losing import LOSE_FOR_NO_LIFE
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector
from server.rules.core.model.rule_changes import ActionRestriction
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import LoseGame, Proposal
from server.rules.effects.replacement import Prohibition, tell_applied


class CannotLose(Prohibition, frozen=True):
    """104.3a: they can still concede."""

    watches: ClassVar[type] = LoseGame
    who: Selector

    def applies(self, ctx: Context, proposal: LoseGame) -> bool:
        return proposal.seat in self.who.select(ctx)

    def amend(self, ctx: Context, proposal: Proposal) -> None:
        tell_applied(ctx, proposal, forbade=True)
        super().amend(ctx, proposal)

    def describe(self, words: Words) -> str:
        return sentence(f"{self.who.describe(words)} can't lose")


class CannotWin(ActionRestriction, frozen=True):
    """104.2a: the last player in the game still wins."""

    who: Selector

    def forbids(self, ctx: Context, seat: int, action: str) -> bool:
        return action == "win" and seat in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        return sentence(f"{self.who.describe(words)} can't win")


class OutlivesNoLife(ActionRestriction, frozen=True):
    """704.5a does not apply to its controller."""

    def forbids(self, ctx: Context, seat: int, action: str) -> bool:
        return action == LOSE_FOR_NO_LIFE and seat == ctx.controller

    def describe(self, words: Words) -> str:
        return "Having no life left does not make you lose."
