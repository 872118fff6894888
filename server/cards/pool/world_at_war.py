from collections.abc import Iterable
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameState
from events.values import COMBAT_STEPS, Bindings
from events.vocabulary import Event
from server.cards.keywords.rebound import REBOUND
from server.cards.notation.building import card, spell, when
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.objects.filters import ATTACKED_THIS_TURN, CREATURE
from server.cards.notation.objects.groups import Each
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Effect, Trigger
from server.rules.core.model.words import Words
from server.rules.effects.triggers import delay

_ADDED_BY: Final = "added_by"


class _BeginningOfThatCombat(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.StepBegan,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        state = ctx.game.state
        return [{}] if state.step == "begin_combat" and state.step_added_by == ctx.values[_ADDED_BY] else ()

    def describe(self, words: Words) -> str:
        return "at the beginning of that combat"


class _AnotherCombat(Effect, frozen=True):
    then: Triggered

    def apply(self, ctx: Context) -> None:
        game = ctx.game
        position = _after_second_main_phase(game.state)
        if position is not None and game.cause is not None:
            game.emit(ev.StepsAdded((*COMBAT_STEPS, "main2"), position, "500.8", game.cause))
            delay(ctx, self.then, {_ADDED_BY: game.cause}, until="end_of_turn")

    def describe(self, words: Words) -> str:
        then = self.then.describe(words).removesuffix(".")
        return f"after this turn's second main phase, there is another combat phase and another main phase. {then}"


def _after_second_main_phase(state: GameState) -> int | None:
    """The place on the agenda, or None if that phase is over."""
    to_come = 2 - state.memory.this_turn.main_phases
    if to_come <= 0:
        return 0 if to_come == 0 and state.step == "main2" else None
    mains = [place for place, (step, _) in enumerate(state.agenda) if step in ("main1", "main2")]
    return mains[to_come - 1] + 1


WORLD_AT_WAR = card(
    "World at War",
    "{3}{R}{R}",
    "Sorcery",
    spell(_AnotherCombat(when(_BeginningOfThatCombat(), Untap(Each(CREATURE & ATTACKED_THIS_TURN))))),
    REBOUND,
)
