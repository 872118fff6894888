"""702.145, 731: daybound, nightbound, and the other cards that go by day and night or by the last turn's spells."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.rules.actions.day_and_night import DAY, DAY_AND_NIGHT_TURN, NIGHT, become, time_of_day
from server.rules.actions.faces.transforming import turn_over
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Condition, Effect, Trigger
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.effects.replacement import AsThisEnters
from server.rules.effects.state_triggers import AnyTime


class _Bound(AnyTime, frozen=True):
    """702.145c-d, f-g. `time` is the one to which this face belongs."""

    time: str

    def enforce(self, ctx: Context) -> None:
        game, permanent = ctx.game, ctx.source
        if time_of_day(game) is None:
            by_day = any(isinstance(each, _Bound) and each.time == DAY for each, _ in game.standing(AnyTime))
            become(game, DAY if by_day else NIGHT)
        if time_of_day(game) != self.time and permanent.own.face == (self.time == NIGHT):
            turn_over(game, permanent)

    def describe(self, words: Words) -> str:
        return f"This face is up only while it is {self.time}."


class _EntersByNight(AsThisEnters, frozen=True):
    def applies(self, ctx: Context, proposal: Move) -> bool:
        two_faced = ctx.game.definition(proposal.subject.definition).layout == "transform"
        return super().applies(ctx, proposal) and two_faced and time_of_day(ctx.game) == NIGHT

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.face = 1

    def describe(self, words: Words) -> str:
        return "If it is night, it enters transformed."


DAYBOUND: Final = Keyword("daybound", (_Bound(DAY), _EntersByNight()))
NIGHTBOUND: Final = Keyword("nightbound", (_Bound(NIGHT),))


class BringsTheDay(AsThisEnters, frozen=True):
    def applies(self, ctx: Context, proposal: Move) -> bool:
        return super().applies(ctx, proposal) and time_of_day(ctx.game) is None

    def amend(self, ctx: Context, proposal: Move) -> None:
        become(ctx.game, DAY)

    def describe(self, words: Words) -> str:
        return f"As {words.itself} enters, it becomes day unless it is already day or night."


class Becomes(Effect, frozen=True):
    time: str

    def apply(self, ctx: Context) -> None:
        become(ctx.game, self.time)

    def describe(self, words: Words) -> str:
        return f"it becomes {self.time}"


class ItIs(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    time: str

    def holds(self, ctx: Context) -> bool:
        return time_of_day(ctx.game) == self.time

    def describe(self, words: Words) -> str:
        return f"it's {self.time}"


class DayAndNightTurn(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.KeywordActionTaken,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        return [{}] if isinstance(event, ev.KeywordActionTaken) and event.action == DAY_AND_NIGHT_TURN else ()

    def describe(self, words: Words) -> str:
        return "whenever day turns to night or night to day"
