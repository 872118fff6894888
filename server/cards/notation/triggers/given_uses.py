"""113.2c: a triggered ability that an effect gives, and that triggers only so often each turn."""

from collections.abc import Iterable, Sequence
from typing import Final

from events.values import Bindings
from server.cards.notation.triggers.combined import Around
from server.rules.core.context import Context
from server.rules.core.marks import MarkFamily
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.words import Words
from server.rules.effects.triggers import Gathering, Rationed

# The turn, and the uses in it, of the ability that this permanent or lasting effect gives.
_USES: Final = MarkFamily[int, tuple[int, ...]]("uses given by {}", int, tuple)


class ByInstance(Around, Gathering, frozen=True):
    """It gathers nothing, but is thus told which instance of its ability it is."""

    def gather(self, found: Sequence[Bindings]) -> Iterable[Bindings]:
        return found


class RationedByGiver(Rationed, frozen=True):
    """Each giver gives an ability of its own, so one that comes back gives new uses. Its trigger must gather."""

    times: int = 1

    def takes_a_use(self, ctx: Context, instance: int) -> bool:
        game, turn = ctx.game, ctx.game.state.turn
        givers = sorted(
            own.source.id if own.ongoing is None else own.ongoing.id
            for static, own in game.standing(Continuous)
            if self in static.walk() and static.subject.includes(own, ctx.source)
        )
        mark = _USES[next(iter(givers[instance:]), 0)]
        last_turn, uses = mark.get(ctx.source) or (turn, 0)
        uses *= last_turn == turn
        if uses < self.times and game.exists(ctx.source):
            mark.note(game, ctx.source.id, (turn, uses + 1))
        return uses < self.times

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)} This triggers only {'once' if self.times == 1 else 'twice'} each turn."
