"""702.171: saddle, and the creatures that count for more when they saddle or crew."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.notation.building import activated
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.threshold_costs import TapTotalPower
from server.cards.notation.objects.filters import CREATURE, OTHER, YOURS
from server.cards.notation.objects.matching import Adjective, Suffix
from server.cards.notation.objects.references import SELF
from server.cards.notation.words.english import agreeing
from server.rules.core.context import Context
from server.rules.core.marks import Mark, MarkFamily
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

_SADDLED: Final = Mark("saddled on turn", int)
_RIDERS: Final = MarkFamily[int, tuple[int, ...]]("riders of turn {}", int, tuple)


class Saddled(Adjective, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return _SADDLED.get(each) == ctx.game.state.turn

    def describe(self, words: Words) -> str:
        return "saddled"


class Saddle(Effect, frozen=True):
    subject: Selector = SELF

    def apply(self, ctx: Context) -> None:
        for each in ctx.permanents(self.subject):
            _SADDLED.set(ctx.game, each.id, ctx.game.state.turn)

    def describe(self, words: Words) -> str:
        return f"{self.subject.describe(words)} {agreeing('become', self.subject.plural)} saddled until end of turn"


class _Ride(TapTotalPower, frozen=True):
    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        riders = _RIDERS[ctx.game.state.turn]
        for mount in ctx.permanents(SELF):
            riders.note(ctx.game, mount.id, (*(riders.get(mount) or ()), *(each.id for each in picked)))
        return super().pay(ctx, picked)


class SaddledThis(Suffix, frozen=True):
    """702.171c."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.id in (_RIDERS[ctx.game.state.turn].get(ctx.source) or ())

    def describe(self, words: Words) -> str:
        return f"that saddled {words.itself} this turn"


def saddle(power: int) -> Keyword:
    riders = cost(_Ride(power, OTHER & CREATURE & YOURS, "saddle"))
    return Keyword("saddle", (activated(riders, Saddle(), as_sorcery=True),), str(power))
