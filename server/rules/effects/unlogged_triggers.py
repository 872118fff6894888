"""603.2: abilities that trigger on what the log has no event for, so that the action itself sets them off."""

from collections.abc import Hashable, Sequence
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Trigger
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.model.words import Words
from server.rules.effects.triggers import trigger

RESOLVE: Final = "resolve a spell or ability"


class Happening(Trigger, frozen=True):
    """`phrase` says what its controller does, as in "win a clash"."""

    watches: ClassVar[tuple[type[Event], ...]] = ()
    phrase: str

    def concerns(self, ctx: Context, seat: int, values: Bindings) -> bool:
        return seat == ctx.controller

    def describe(self, words: Words) -> str:
        return f"whenever you {self.phrase}"


class OnHappening(Triggered, frozen=True):
    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (OnHappening,)


def set_off(game: Game, seat: int, phrase: str, values: Bindings) -> None:
    for ability, ctx in game.standing(OnHappening):
        if ability.trigger.phrase == phrase and ability.trigger.concerns(ctx, seat, values):
            trigger(ctx, ability, values)


class DepartureWatcher(RuleEffect, frozen=True):
    """It is shown each permanent that is about to leave, to note for a trigger what would otherwise be forgotten."""

    def notice(self, ctx: Context, permanent: GameObject) -> None:
        raise NotImplementedError


def show_departures(game: Game, leaving: Sequence[GameObject]) -> None:
    for watcher, ctx in game.standing(DepartureWatcher):
        for each in leaving:
            watcher.notice(ctx, each)
