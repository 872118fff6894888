"""500.7-8, 614.10: extra turns and combats, skipped turns and steps, hand size (402.2) and land plays (305.2)."""

from itertools import takewhile
from typing import ClassVar, Final, Literal

from events import vocabulary as ev
from events.state import GameState
from events.values import COMBAT_STEPS, Step
from server.cards.notation.effects.sequencing import clause
from server.cards.notation.objects.references import EACH_PLAYER, YOU
from server.cards.notation.words.english import counted, does, possessive, repeatedly, told_to
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Replacement
from server.rules.core.model.parts import Effect, Intent, Number, Selector, Target
from server.rules.core.model.rule_changes import ExtraTurn, HandLimit, LandAllowance, SkippedTurn
from server.rules.core.model.words import Words, conjoined, sentence, spelled
from server.rules.core.proposals import BeginStep
from server.rules.core.questions import Play
from server.rules.effects.lasting import start_effect

# No game lasts for this many turns.
_MOST_OWED: Final = 1000
_PHASES: Final = (("untap", "upkeep", "draw"), COMBAT_STEPS, ("end", "cleanup"))


class TakeExtraTurn(ExtraTurn, frozen=True):
    terms: tuple[Effect, ...] = ()

    def prepare(self, ctx: Context) -> Play[None]:
        for each in self.terms:
            yield from each.run(ctx)

    def describe(self, words: Words) -> str:
        terms = conjoined([clause(each, words) for each in self.terms]) if self.terms else ""
        return f"Take an extra turn after this one{' (as it begins: ' * bool(terms)}{terms}{')' * bool(terms)}."


class SkipNextTurn(SkippedTurn, frozen=True):
    def describe(self, words: Words) -> str:
        return "Skip your next turn."


class SkipStep(Replacement, frozen=True):
    watches: ClassVar[type] = BeginStep
    commutes: ClassVar[bool] = True
    step: Step
    who: Selector = EACH_PLAYER

    def applies(self, ctx: Context, proposal: BeginStep) -> bool:
        return proposal.step == self.step and ctx.game.state.active in self.who.select(ctx)

    def amend(self, ctx: Context, proposal: BeginStep) -> None:
        proposal.cancelled = True

    def describe(self, words: Words) -> str:
        return sentence(f"{does(self.who, 'skip', words)} their {self.step} step")


class SkipYourStep(Replacement, frozen=True):
    """614.10. With `once` it is a lasting effect, which the skip uses up."""

    watches: ClassVar[type] = BeginStep
    commutes: ClassVar[bool] = True
    step: Step
    once: bool

    def applies(self, ctx: Context, proposal: BeginStep) -> bool:
        return proposal.step == self.step and ctx.game.state.active == ctx.controller

    def amend(self, ctx: Context, proposal: BeginStep) -> None:
        proposal.cancelled = True
        if self.once and ctx.ongoing is not None:
            ctx.game.emit(ev.EffectEnded(ctx.ongoing.id))

    def describe(self, words: Words) -> str:
        what = "combat phase" if self.step == "begin_combat" else f"{self.step} step"
        return f"Skip your {'next ' * self.once}{what}."


class Owe(Effect, frozen=True):
    """Leaves each player with a lasting effect of their own, `times` over, that waits until it is used up."""

    scales: ClassVar[str] = "times"
    ability: Ability
    who: Selector = YOU
    times: Number = 1

    def apply(self, ctx: Context) -> None:
        for seat in ctx.players(self.who):
            for _ in range(min(ctx.count(self.times), _MOST_OWED)):
                start_effect(Context(ctx.game, ctx.source, seat), self.ability, "", {})

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "help" if isinstance(self.ability, ExtraTurn) else "harm", None

    def describe(self, words: Words) -> str:
        verb, _, rest = self.ability.describe(words).lower().removesuffix(".").partition(" ")
        rest += (
            f", {self.times} times over" * (self.times > 1)
            if isinstance(self.times, int)
            else repeatedly(self.times, words)
        )
        told = told_to(self.who, verb, words)
        return f"{told} {rest if told == verb else rest.replace('your', 'their')}"


def steps_left_in_phase(state: GameState) -> int:
    rest = next((steps[1:] for steps in _PHASES if state.step in steps), ())
    return len(list(takewhile(lambda planned: planned[0] in rest, state.agenda)))


class AddCombat(Effect, frozen=True):
    """500.8: after this phase. One that comes `with_main` phase can follow only a main phase."""

    with_main: bool

    def apply(self, ctx: Context) -> None:
        game, state = ctx.game, ctx.game.state
        if self.with_main and state.step not in ("main1", "main2"):
            return
        added: tuple[Step, ...] = (*COMBAT_STEPS, "main2") if self.with_main else COMBAT_STEPS
        game.emit(ev.StepsAdded(added, steps_left_in_phase(state), "500.8", game.cause))

    def describe(self, words: Words) -> str:
        if self.with_main:
            return "after this main phase, there is an additional combat phase followed by an additional main phase"
        return "after this phase, there is an additional combat phase"


class MaximumHand(HandLimit, frozen=True):
    who: Selector
    how: Literal["is", "changes by"]
    number: int | None

    def limit(self, ctx: Context, seat: int, so_far: int | None) -> int | None:
        if seat not in self.who.select(ctx):
            return so_far
        if self.how == "is" or self.number is None:
            return self.number
        return None if so_far is None else so_far + self.number

    def describe(self, words: Words) -> str:
        if self.number is None:
            return sentence(f"{does(self.who, 'have', words)} no maximum hand size")
        how = "is" if self.how == "is" else f"is {'increased' if self.number > 0 else 'reduced'} by"
        size = spelled(abs(self.number)) if self.number else "zero"
        return sentence(f"{possessive(self.who, words)} maximum hand size {how} {size}")


class MoreLands(LandAllowance, frozen=True):
    who: Selector
    count: int

    def extra(self, ctx: Context, seat: int) -> int:
        return self.count if seat in self.who.select(ctx) else 0

    def describe(self, words: Words) -> str:
        return sentence(
            f"{self.who.describe(words)} may play {counted(self.count, 'additional land', words)} each turn"
        )
