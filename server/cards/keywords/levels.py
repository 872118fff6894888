"""Abilities that build up counters on their permanent: level up and station."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.keywords.priced import priced
from server.cards.notation.amounts import PowerOf
from server.cards.notation.costs import cost
from server.cards.notation.filters import CREATURE, OTHER, YOURS
from server.cards.notation.groups import Each
from server.cards.notation.permanents import AddCounters
from server.cards.notation.qualities import Is
from server.cards.notation.references import SELF, Remembered
from server.rules.context import Context
from server.rules.model.abilities import Activated, Keyword
from server.rules.model.costs import Cost, CostPart
from server.rules.model.node import Words
from server.rules.questions import Play
from server.rules.status import tap

LEVEL: Final = "level"
CHARGE: Final = "charge"
_TAPPED: Final = Remembered("stationed", "the tapped creature")


def level_up(price: Cost) -> Keyword:
    """702.87."""
    return priced("level up", price, Activated(AddCounters(SELF, LEVEL), price, as_sorcery=True))


class _TapAnother(CostPart, frozen=True):
    verb: ClassVar[str] = "tap"

    @property
    def picks(self) -> int:
        return 1

    def candidates(self, ctx: Context) -> list[GameObject]:
        return ctx.objects(Each(OTHER & Is("untapped") & CREATURE & YOURS))

    def blocks_mana_from(self, picked: GameObject, spends_it: bool) -> bool:
        return True

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        _TAPPED.bind(ctx, picked)
        tap(ctx.game, picked)
        yield from ()

    def describe(self, words: Words) -> str:
        return "tap another untapped creature you control"


# 702.184
STATION: Final = Keyword(
    "station", (Activated(AddCounters(SELF, CHARGE, PowerOf(_TAPPED)), cost(_TapAnother()), as_sorcery=True),)
)
