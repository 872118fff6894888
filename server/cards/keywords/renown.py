"""702.112: renown."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.building import when
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.objects.filters import THIS
from server.cards.notation.objects.matching import Adjective, Filter
from server.cards.notation.objects.references import EACH_PLAYER, SELF
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.triggers import if_matches, whenever
from server.cards.notation.values.conditions import Matches, Untrue
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Effect, Trigger
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words

_RENOWNED: Final = Mark("renowned", int)


class Renowned(Adjective, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return _RENOWNED.is_on(each)

    def describe(self, words: Words) -> str:
        return "renowned"


class _BecomeRenowned(Effect, frozen=True):
    def apply(self, ctx: Context) -> None:
        for each in ctx.permanents(SELF):
            _RENOWNED.set(ctx.game, each.id, 1)

    def describe(self, words: Words) -> str:
        return "it becomes renowned"


def renown(count: int) -> Keyword:
    effects = AddCounters(SELF, "+1/+1", count), _BecomeRenowned()
    ability = when(DealsDamage(THIS, True, EACH_PLAYER), *effects, only_if=Untrue(Matches(SELF, Renowned())))
    return Keyword("renown", (ability,), str(count))


class BecomesRenowned(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.MarkChanged,)
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.MarkChanged)
        return if_matches(ctx, self.filter, event.target, event.target) if event.mark == _RENOWNED.name else ()

    def describe(self, words: Words) -> str:
        return whenever(self.filter, "becomes renowned", words)
