"""702.26: the keyword phasing, and effects that phase permanents out."""

from collections.abc import Iterator
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import IT
from server.cards.notation.triggers.triggers import fits, whenever
from server.cards.notation.words.english import agreeing, as_subject
from server.rules.actions.phasing import Phasing, phase
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Effect, Selector, Trigger
from server.rules.core.model.words import Words


class _Phasing(Phasing, frozen=True):
    def describe(self, words: Words) -> str:
        return "It phases out or in as its controller's untap step begins."


PHASING: Final = Keyword("phasing", (_Phasing(),))


class PhaseOut(Effect, frozen=True):
    subject: Selector

    def possible(self, ctx: Context) -> bool | None:
        return bool(ctx.permanents(self.subject))

    def apply(self, ctx: Context) -> None:
        phase(ctx.game, [each.id for each in ctx.permanents(self.subject)])

    def describe(self, words: Words) -> str:
        return f"{as_subject(self.subject, words)} {agreeing('phase', self.subject.plural)} out"


class PhasesIn(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.Phased,)
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.Phased)
        phased = event.out if self.looks_back else event.back
        return ({IT.name: (each,)} for each in phased if fits(ctx, self.filter, each))

    def describe(self, words: Words) -> str:
        return whenever(self.filter, "phases out" if self.looks_back else "phases in", words)


class PhasesOut(PhasesIn, frozen=True):
    """603.10b."""

    looks_back: ClassVar[bool] = True
