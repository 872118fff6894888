"""702.171: saddle, and the creatures that count for more when they saddle or crew."""

from typing import ClassVar, Final

from events.state import GameObject
from server.cards.notation.building import activated
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.threshold_costs import TapTotalPower
from server.cards.notation.objects.filters import CREATURE, OTHER, YOURS
from server.cards.notation.objects.matching import Adjective
from server.cards.notation.objects.references import SELF
from server.cards.notation.words.english import agreeing
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words

_SADDLED: Final = Mark("saddled on turn", int)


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


def saddle(power: int) -> Keyword:
    riders = cost(TapTotalPower(power, OTHER & CREATURE & YOURS, "saddle"))
    return Keyword("saddle", (activated(riders, Saddle(), as_sorcery=True),), str(power))
