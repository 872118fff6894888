"""701.43 and 702.154: exert and enlist, which are optional costs to attack."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.notation.building import when
from server.cards.notation.effects.binding import WhenYouDo
from server.cards.notation.effects.lasting import Modify, modify, until_end_of_turn
from server.cards.notation.effects.tapping import StaysTappedForYou
from server.cards.notation.objects.references import SELF, Remembered
from server.cards.notation.statics.stats import Boost
from server.cards.notation.values.amounts import PowerOf
from server.rules.actions.keyword_actions import note_action
from server.rules.actions.tapping import can_pay_tap, tap
from server.rules.combat.optional_costs import AsItAttacks
from server.rules.core.asking import ask_may, ask_objects
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Triggered
from server.rules.core.model.costs import CostPart
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.triggers import trigger

_STAYS_TAPPED: Final = modify(SELF, StaysTappedForYou(), until="your_next_untap")
ENLISTED: Final = Remembered("enlisted", "the enlisted creature")


def _exert(ctx: Context, weariness: Modify) -> Play[None]:
    note_action(ctx.game, ctx.controller, "exert", ctx.source.id)
    yield from weariness.run(ctx)


class MayExert(AsItAttacks, frozen=True):
    reward: Triggered | None = None
    weariness: Modify = _STAYS_TAPPED

    def offer(self, ctx: Context, busy: Sequence[int]) -> Play[list[int]]:
        return [ctx.source.id] * (yield from ask_may(ctx.game, ctx.controller, ctx.source, "exert it"))

    def pay(self, ctx: Context, picked: Sequence[int]) -> Play[None]:
        yield from _exert(ctx, self.weariness)
        if self.reward is not None:
            trigger(ctx, self.reward, {})

    def describe(self, words: Words) -> str:
        text = f"You may exert {words.itself} as it attacks."
        return text if self.reward is None else f"{text} {self.reward.describe(words)}"


class ExertThis(CostPart, frozen=True):
    verb: ClassVar[str] = "exert"
    weariness: Modify = _STAYS_TAPPED

    def payable(self, ctx: Context) -> bool:
        return ctx.source.zone == "battlefield" and ctx.game.exists(ctx.source)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        return _exert(ctx, self.weariness)

    def describe(self, words: Words) -> str:
        return f"exert {words.itself}"


class _MayEnlist(AsItAttacks, frozen=True):
    comes_first: ClassVar[bool] = True
    reward: Triggered = when(WhenYouDo(), until_end_of_turn(SELF, Boost(PowerOf(ENLISTED), 0)))

    def offer(self, ctx: Context, busy: Sequence[int]) -> Play[list[int]]:
        game = ctx.game
        idle = (each for each in game.permanents(ctx.controller) if each.id not in busy and can_pay_tap(game, each))
        creatures = [each for each in idle if "Creature" in each.traits.types]
        picked = yield from ask_objects(game, ctx.controller, "enlist", creatures, ctx.source).pick(0, 1)
        return [each.id for each in picked]

    def pay(self, ctx: Context, picked: Sequence[int]) -> Play[None]:
        tap(ctx.game, ctx.game.in_zone(picked))
        note_action(ctx.game, ctx.controller, "enlist", ctx.source.id)
        trigger(ctx, self.reward, {ENLISTED.name: tuple(picked)})
        yield from ()

    def describe(self, words: Words) -> str:
        return "As it attacks, you may tap a creature that could have, and add that one's power to its own."


ENLIST: Final = Keyword("enlist", (_MayEnlist(),))
