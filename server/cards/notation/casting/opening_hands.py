"""103.5b, 103.6: what can be done with a card before the first turn."""

from __future__ import annotations

from typing import ClassVar

from server.cards.notation.objects.references import OPPONENTS, THAT_PLAYER
from server.rules.actions.library import reveal
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.rule_changes import OpeningAction
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.triggers import delay


class MayRevealAtStart(OpeningAction, frozen=True):
    """103.6b. It sets up a delayed trigger: one, or one `for_each_opponent`, who is bound as `THAT_PLAYER`."""

    action: ClassVar[str] = "reveal"
    ability: Triggered
    for_each_opponent: bool = False

    def take(self, ctx: Context) -> Play[None]:
        reveal(ctx.game, [ctx.source])
        if self.for_each_opponent:
            for seat in ctx.players(OPPONENTS):
                delay(ctx, self.ability, {THAT_PLAYER.name: (seat,)})
        else:
            delay(ctx, self.ability, {})
        yield from ()

    def describe(self, words: Words) -> str:
        later = self.ability.describe(words).replace("Whenever", "The first time")
        each = "for each opponent: " * self.for_each_opponent
        return (
            f"If this card is in your opening hand, you may reveal it. If you do, {each}{later[0].lower()}{later[1:]}"
        )
