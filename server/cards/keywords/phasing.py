"""702.26: the keyword phasing, and effects that phase permanents out."""

from collections.abc import Iterator
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.objects.matching import Filter, fits
from server.cards.notation.objects.references import IT, THE_AFFECTED
from server.cards.notation.triggers.triggers import whenever
from server.cards.notation.words.english import agreeing, as_subject
from server.rules.actions.phasing import KeepsPhasedOut, Phasing, phase
from server.rules.actions.tapping import tap
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Effect, Intent, Selector, Trigger
from server.rules.core.model.words import Words
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.effects.state_triggers import AnyTime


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


class _Imprisoned(KeepsPhasedOut, AnyTime, frozen=True):
    """610.4: they phase in the moment that the source has left."""

    taps: bool

    def enforce(self, ctx: Context) -> None:
        game, effect = ctx.game, ctx.ongoing
        here = game.exists(ctx.source) or ctx.source.id in game.state.phased_out
        if not here and effect is not None and effect.id in game.state.effects:
            game.emit(ev.EffectEnded(effect.id))
            phase(game, back=[each for each in THE_AFFECTED.select(ctx) if each in game.state.phased_out])
            tap(game, ctx.permanents(THE_AFFECTED) if self.taps else [])

    def describe(self, words: Words) -> str:
        return f"It is phased out until {words.itself} leaves the battlefield."


class PhaseOutWhileHere(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    subject: Selector
    prison: _Imprisoned

    def apply(self, ctx: Context) -> None:
        if ctx.game.exists(ctx.source) and (prisoners := tuple(each.id for each in ctx.permanents(self.subject))):
            start_effect(ctx, self.prison, "", {AFFECTED: prisoners})
            phase(ctx.game, prisoners)

    def describe(self, words: Words) -> str:
        text = f"{PhaseOut(self.subject).describe(words)} until {words.itself} leaves the battlefield"
        return text + ", and is tapped as it phases in" * self.prison.taps


def phase_out_while_here(subject: Selector, *, taps: bool) -> Effect:
    return PhaseOutWhileHere(subject, _Imprisoned(taps))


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
