"""723: controlling a player during their next turn or combat phase."""

from typing import ClassVar, Final, Literal

from events import vocabulary as ev
from events.values import COMBAT_STEPS
from server.cards.notation.effects.turns import TakeExtraTurn
from server.cards.notation.objects.references import THAT_PLAYER, THE_AFFECTED
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Intent, Selector
from server.rules.core.model.words import Words
from server.rules.core.player_control import PlayerControl
from server.rules.effects.lasting import AFFECTED, rebind, start_effect

# Set while the combat phase in which the effect began goes on, since that is not their next.
_TOO_SOON: Final = "too soon"


class ControlsNext(PlayerControl, frozen=True):
    """A lasting effect on `THE_AFFECTED`, who may be owed an `extra_turn` after it."""

    part: Literal["turn", "combat phase"]
    extra_turn: TakeExtraTurn | None = None

    def since(self, ctx: Context, seat: int, *, searching: bool) -> int | None:
        state = ctx.game.state
        if ctx.ongoing is None or seat != state.active or seat not in THE_AFFECTED.select(ctx):
            return None
        if self.part == "turn":
            return ctx.ongoing.id if ctx.ongoing.id < state.memory.this_turn.first_id else None
        return ctx.ongoing.id if state.step in COMBAT_STEPS and not ctx.values.get(_TOO_SOON) else None

    def outlast(self, ctx: Context, part: Literal["turn", "combat phase"]) -> None:
        game, seat = ctx.game, ctx.game.state.active
        if part != self.part or ctx.ongoing is None:
            return
        if ctx.values.get(_TOO_SOON):
            rebind(game, ctx.ongoing, {_TOO_SOON: 0})
        elif self.since(ctx, seat, searching=False) is not None:
            if self.extra_turn is not None:
                start_effect(Context(game, ctx.source, seat), self.extra_turn, "", {})
            game.emit(ev.EffectEnded(ctx.ongoing.id))

    def describe(self, words: Words) -> str:
        extra = " After that turn, they take an extra turn." * (self.extra_turn is not None)
        return f"You control {THAT_PLAYER.describe(words)} during their next {self.part}.{extra}"


class ControlPlayer(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    who: Selector
    control: ControlsNext

    def apply(self, ctx: Context) -> None:
        too_soon = self.control.part == "combat phase" and ctx.game.state.step in COMBAT_STEPS
        for seat in ctx.players(self.who):
            start_effect(ctx, self.control, "", {AFFECTED: (seat,), _TOO_SOON: int(too_soon)})

    def describe(self, words: Words) -> str:
        words.affected = self.who.describe(words)
        text, words.affected = self.control.describe(words), None
        return f"y{text[1:-1]}"
