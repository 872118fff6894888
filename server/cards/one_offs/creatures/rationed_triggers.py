"""Creatures that give others a triggered ability of which there are only so many uses."""

from collections.abc import Iterable, Sequence
from typing import Final

from events.values import Bindings
from server.cards.notation.building import static
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.piles import Reveal, TopCards
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.filters import CARD, CREATURE, LAND, THIS, YOURS, Kind
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import YOU, Remembered
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.combined import Around
from server.cards.notation.triggers.status import BecomesTarget
from server.cards.notation.values.conditions import Matches
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.marks import MarkFamily
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.words import Words
from server.rules.effects.triggers import Gathering, Rationed

# The turn, and the uses in it, of the ability that this permanent gives.
_USES: Final = MarkFamily[int, tuple[int, ...]]("uses given by {}", int, tuple)


class _ByInstance(Around, Gathering, frozen=True):
    """It gathers nothing, but is thus told which instance of its ability it is."""

    def gather(self, found: Sequence[Bindings]) -> Iterable[Bindings]:
        return found


class _TwiceForEachGiver(Rationed, frozen=True):
    """113.2c: each permanent that gives it gives an ability of its own, so one that comes back gives new uses."""

    def takes_a_use(self, ctx: Context, instance: int) -> bool:
        game, turn = ctx.game, ctx.game.state.turn
        yours = (
            (static, own.source.id) for static, own in game.standing(Continuous) if own.controller == ctx.controller
        )
        givers = sorted(giver for static, giver in yours if self in static.walk())
        mark = _USES[next(iter(givers[instance:]), 0)]
        last_turn, uses = mark.get(ctx.source) or (turn, 0)
        uses *= last_turn == turn
        if uses < 2:
            mark.note(game, ctx.source.id, (turn, uses + 1))
        return uses < 2

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)} This triggers only twice each turn."


_TOP: Final = Remembered("top")
_INSIGHT: Final = _TwiceForEachGiver(
    steps(
        Keeping(Reveal(TopCards(YOU)), _TOP.name),
        If(Matches(_TOP, LAND & CARD), Put(_TOP, "battlefield", under=YOU), Put(_TOP, "hand")),
    ),
    _ByInstance(BecomesTarget(THIS, Kind(("card", "copy", "ability"), "spell or ability"))),
)
one_off("Nadu, Winged Wisdom", "5d9884cb5900", static(Each(CREATURE & YOURS), grant(_INSIGHT)))
