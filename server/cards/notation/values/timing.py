"""Conditions about when and how something is cast or activated."""

from events.prompts import STEP_NAMES
from events.values import COMBAT_STEPS, TURN_STEPS, Step
from server.cards.notation.words.english import listed
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition
from server.rules.core.model.words import Words, spelled
from server.rules.stack.activating import times_activated


class During(Condition, frozen=True):
    steps: tuple[Step, ...]

    def holds(self, ctx: Context) -> bool:
        return ctx.game.state.step in self.steps

    def describe(self, words: Words) -> str:
        return f"it's the {self.name}"

    def denial(self, words: Words) -> str:
        return f"it's not the {self.name}"

    @property
    def name(self) -> str:
        if self.steps == COMBAT_STEPS:
            return "combat phase"
        return listed([STEP_NAMES[each].replace(" of combat", " of combat step") for each in self.steps], "or")

    def as_limit(self, words: Words) -> str:
        return "only during combat" if self.steps == COMBAT_STEPS else f"only during the {self.name}"


class BeforeAttackers(Condition, frozen=True):
    """506.7: of the turn's first combat."""

    def holds(self, ctx: Context) -> bool:
        state, history = ctx.game.state, ctx.game.state.memory.this_turn
        first_combat = state.step == "begin_combat" and history.main_phases <= 1 and not history.attackers
        return first_combat or state.step in ("upkeep", "draw", "main1")

    def describe(self, words: Words) -> str:
        return "attackers haven't been declared yet this turn"

    def as_limit(self, words: Words) -> str:
        return "only before attackers are declared"


class BeforeCombatDamage(Condition, frozen=True):
    """506.7: of the turn's first combat."""

    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        return state.step in TURN_STEPS[: TURN_STEPS.index("combat_damage")] and state.memory.this_turn.main_phases <= 1

    def describe(self, words: Words) -> str:
        return "the combat damage step has not begun"

    def as_limit(self, words: Words) -> str:
        return "only before the combat damage step"


class ActivatedAtLeast(Condition, frozen=True):
    """About the ability that is resolving."""

    times: int

    def holds(self, ctx: Context) -> bool:
        ability = None if ctx.itself is None else ctx.game.state.find(ctx.itself)
        link = None if ability is None else ability.link
        itself = None if link is None else ctx.game.catalogue.ability(link.ability)
        return itself is not None and times_activated(ctx, itself) >= self.times

    def describe(self, words: Words) -> str:
        return f"this ability has been activated {spelled(self.times)} or more times this turn"


class InYourHand(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return ctx.source.zone == "hand" and ctx.source.owner == ctx.controller

    def describe(self, words: Words) -> str:
        return "this card is in your hand"


class AmongYourFirstTurns(Condition, frozen=True):
    count: int

    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        return state.active == ctx.controller and state.memory.turns_taken.get(ctx.controller, 0) <= self.count

    def describe(self, words: Words) -> str:
        return f"it's one of your first {spelled(self.count)} turns"

    def denial(self, words: Words) -> str:
        return f"it isn't one of your first {spelled(self.count)} turns"
