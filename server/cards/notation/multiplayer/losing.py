"""104.3, 603.10f: another player's loss."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.triggers.triggers import whenever_player
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector, Trigger
from server.rules.core.model.words import Words


class APlayerLoses(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.PlayerLost,)
    who: Selector

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.PlayerLost)
        # 800.4d: nothing triggers for the loser, who leaves the game.
        if event.seat != ctx.controller and event.seat in self.who.select(ctx):
            yield {}

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'lose', words)} the game"
