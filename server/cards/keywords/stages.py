"""716, 719, 701.64: a Class's levels, and designations such as solved, by which a permanent has more abilities."""

from collections.abc import Iterable
from typing import ClassVar, Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.building import when
from server.cards.notation.objects.matching import Adjective
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.modifications import Grant
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.conditions import Both, Matches, Untrue
from server.cards.notation.words.english import agreeing
from server.rules.core.context import Context
from server.rules.core.marks import Mark, MarkFamily
from server.rules.core.model.abilities import Ability, Activated, Continuous, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Effect, Modification, Selector, Trigger
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words

_LEVEL: Final = Mark("level", int)
_IS: Final = MarkFamily("{}", str, int)


def had_while(
    holds: Condition, abilities: tuple[Ability, ...], changes: tuple[Modification, ...] = ()
) -> tuple[Ability, ...]:
    """ "As long as this holds, this permanent has these abilities"."""
    # A static ability that was granted would come too late for the layers up to that of abilities.
    statics = tuple(
        replace(each, as_long_as=holds if each.as_long_as is None else Both(holds, each.as_long_as))
        for each in abilities
        if isinstance(each, Continuous)
    )
    others = tuple(each for each in abilities if not isinstance(each, Continuous))
    changes = (*changes, Grant(others)) if others else changes
    return (Continuous(SELF, changes, holds), *statics) if changes else statics


class Designated(Adjective, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    word: str

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return _IS[self.word].is_on(each)

    def describe(self, words: Words) -> str:
        return self.word


class Designate(Effect, frozen=True):
    """Gives permanents a designation, or takes it `away`."""

    subject: Selector
    word: str
    away: bool = False

    def apply(self, ctx: Context) -> None:
        for each in ctx.permanents(self.subject):
            _IS[self.word].set(ctx.game, each.id, None if self.away else 1)

    def describe(self, words: Words) -> str:
        plural = self.subject.plural
        verb = f"{agreeing('are', plural)} no longer" if self.away else agreeing("become", plural)
        return f"{self.subject.describe(words)} {verb} {self.word}"


class Worded(Condition, frozen=True):
    """A condition that has a phrase of its own."""

    sight: ClassVar[Sight] = Sight.OBJECT
    condition: Condition
    phrase: str

    def holds(self, ctx: Context) -> bool:
        return self.condition.holds(ctx)

    def describe(self, words: Words) -> str:
        return self.phrase.format(itself=words.itself)


IS_SOLVED: Final = Matches(SELF, Designated("solved"))
IS_HARNESSED: Final = Matches(SELF, Designated("harnessed"))


def to_solve(condition: Condition) -> Triggered:
    """719.3a."""
    return when(BeginningOf("end"), Designate(SELF, "solved"), only_if=Both(condition, Untrue(IS_SOLVED)))


class AtLevel(Condition, frozen=True):
    """716.2d: with no level, it is level 1."""

    sight: ClassVar[Sight] = Sight.STATE
    level: int
    or_more: bool = False

    def holds(self, ctx: Context) -> bool:
        level = _LEVEL.get(ctx.source) or 1
        return level >= self.level if self.or_more else level == self.level

    def describe(self, words: Words) -> str:
        return f"this Class is level {self.level}{' or greater' * self.or_more}"


class _GainLevel(Effect, frozen=True):
    level: int

    def apply(self, ctx: Context) -> None:
        for each in ctx.permanents(SELF):
            _LEVEL.set(ctx.game, each.id, self.level)

    def describe(self, words: Words) -> str:
        return f"this Class becomes level {self.level}"


def class_level(price: Cost, level: int) -> Activated:
    """716.2a."""
    return Activated(_GainLevel(level), price, as_sorcery=True, only_if=AtLevel(level - 1))


class BecomesLevel(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.MarkChanged,)
    level: int

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.MarkChanged)
        return [{}] if (event.target, event.mark, event.value) == (ctx.source.id, _LEVEL.name, self.level) else ()

    def describe(self, words: Words) -> str:
        return f"when this Class becomes level {self.level}"
