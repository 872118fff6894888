"""702.167: craft."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.moves import Put
from server.cards.notation.objects.filters import OTHER, YOURS
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import Remembered
from server.cards.notation.words.english import counted
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated, Keyword
from server.rules.core.model.costs import CostPart
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play

_EXILED: Final = Remembered("crafted", "this card")


class _Materials(CostPart, frozen=True):
    """Exiles the source too."""

    verb: ClassVar[str] = "exile"
    picks: ClassVar[bool] = True
    spends_source: ClassVar[bool] = True
    filter: Filter
    count: int

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return self.count, self.count

    def candidates(self, ctx: Context) -> list[GameObject]:
        return [*ctx.objects(Each(OTHER & self.filter & YOURS)), *ctx.objects(in_your_graveyard(self.filter))]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        itself = Move(ctx.source, "exile", "exile", afterwards=[lambda card: _EXILED.bind(ctx, [card])])
        yield from move(ctx.game, [itself, *(Move(each, "exile", "exile") for each in picked)])

    def describe(self, words: Words) -> str:
        materials = counted(self.count, self.filter.phrase(words), words, self.filter.phrase(words, plural=True))
        return f"exile {words.itself} and {materials} from among your permanents or the cards in your graveyard"


def craft(materials: Filter, count: int, mana: str) -> Keyword:
    back = Put(_EXILED, "battlefield", transformed=True)
    what = materials.phrase(Words(""), plural=count > 1)
    ability = Activated(back, cost(mana, _Materials(materials, count)), as_sorcery=True)
    return Keyword("craft", (ability,), f"with {f'{count} ' * (count > 1)}{what} {mana}")
