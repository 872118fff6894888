"""118: the cost that puts an opponent's exiled cards into their graveyard."""

from collections.abc import Sequence
from typing import ClassVar

from events.state import GameObject
from server.cards.notation.costs.costs import PickedCost
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class ProcessCost(PickedCost, frozen=True):
    verb: ClassVar[str] = "choose"

    def candidates(self, ctx: Context) -> list[GameObject]:
        return [each for each in ctx.game.in_zone(ctx.game.state.exile) if self.filter.matches(ctx, each)]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, picked, "graveyard", "put")

    def describe(self, words: Words) -> str:
        place = "its owner's graveyard" if self.count == 1 else "their owners' graveyards"
        return f"put {self.things(words)} from exile into {place}"
