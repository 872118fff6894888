"""603.2: abilities that trigger on what the log has no event for, so that the action itself sets them off."""

from collections.abc import Hashable
from typing import ClassVar

from events.values import Bindings
from events.vocabulary import Event
from server.rules.core.game import Game
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Trigger
from server.rules.core.model.words import Words
from server.rules.effects.triggers import trigger


class Happening(Trigger, frozen=True):
    """`phrase` says what its controller does, as in "win a clash"."""

    watches: ClassVar[tuple[type[Event], ...]] = ()
    phrase: str

    def describe(self, words: Words) -> str:
        return f"whenever you {self.phrase}"


class OnHappening(Triggered, frozen=True):
    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (OnHappening,)


def set_off(game: Game, seat: int, phrase: str, values: Bindings) -> None:
    for ability, ctx in game.standing(OnHappening):
        if ctx.controller == seat and ability.trigger.phrase == phrase:
            trigger(ctx, ability, values)
