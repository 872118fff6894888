"""603.2b: trigger conditions at the beginning of a step or phase."""

from collections.abc import Iterable
from typing import ClassVar

from events import vocabulary as ev
from events.prompts import STEP_NAMES
from events.values import Bindings, Step
from events.vocabulary import Event
from server.cards.notation.objects.references import THE_PLAYER, YOU, Players, You
from server.cards.notation.words.english import possessive
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector, Trigger
from server.rules.core.model.words import Words


class BeginningOf(Trigger, frozen=True):
    """800.4j: a turn whose player has left still has its steps, but they are no longer `of_a_player`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.StepBegan,)
    step: Step
    whose: Selector = YOU
    of_a_player: bool = False

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if not (isinstance(event, ev.StepBegan) and event.step == self.step):
            return ()
        active = ctx.game.state.active
        every = isinstance(self.whose, Players) and not (self.whose.opponents_only or self.of_a_player)
        if not (every or active in self.whose.select(ctx)):
            return ()
        return [{} if isinstance(self.whose, You) else {THE_PLAYER.name: (active,)}]

    def describe(self, words: Words) -> str:
        whose = possessive(self.whose, words)
        if self.step in ("begin_combat", "end_combat"):
            return f"at the {STEP_NAMES[self.step]} on {whose} turn"
        if self.step == "main2" and type(self) is BeginningOf:
            return f"at the beginning of each of {whose} postcombat main phases"
        return f"at the beginning of {whose} {STEP_NAMES[self.step]}"


class BeginningOfNext(BeginningOf, frozen=True):
    """For a delayed trigger, which fires only once."""

    def describe(self, words: Words) -> str:
        whose = "the" if isinstance(self.whose, Players) else possessive(self.whose, words)
        if self.step == "end_combat":
            return f"at {whose} next end of combat"
        return f"at the beginning of {whose} next {STEP_NAMES[self.step]}"


class BeginningInNextTurn(BeginningOfNext, frozen=True):
    """Not of a step that is added to the turn in which the delayed trigger was created."""

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        too_soon = ctx.ongoing is not None and ctx.ongoing.id >= ctx.game.state.memory.this_turn.first_id
        return () if too_soon else super().occurrences(ctx, event)

    def describe(self, words: Words) -> str:
        return f"at the beginning of the next turn's {STEP_NAMES[self.step]}"


class BeginningOfSecondMain(BeginningOf, frozen=True):
    """505.1b: not of the main phases that are added after it."""

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        return super().occurrences(ctx, event) if ctx.game.state.memory.this_turn.main_phases == 2 else ()


class BeginningOfAMain(BeginningOf, frozen=True):
    """Of either of your main phases. As a delayed trigger, it is that of the `next`."""

    next: bool = False

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        main = isinstance(event, ev.StepBegan) and event.step in ("main1", "main2")
        return [{}] if main and ctx.game.state.active == ctx.controller else ()

    def describe(self, words: Words) -> str:
        return f"at the beginning of {'your next main phase' if self.next else 'each of your main phases'}"
