"""118.8, 118.9, 601.2: the lines of a card about how that card is cast and paid for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from server.rules.core.model.abilities import Ability, Scope
from server.rules.core.model.costs import Aid, Cost
from server.rules.core.model.parts import Condition
from server.rules.core.model.words import Words, sentence

if TYPE_CHECKING:
    from server.rules.core.context import Context
    from server.rules.core.proposals import Move


class CastingTerm(Ability, frozen=True):
    """A line of a card about how that card is cast."""

    @property
    def scope(self) -> Scope:
        return "itself"


class AlternativeCost(CastingTerm, frozen=True):
    """118.9. It may bring instant timing with it, or cast the card as another `face`."""

    cost: Cost
    keyword: str = "alternative"
    only_if: Condition | None = None
    instant: bool = False
    face: int | None = None


class AdditionalCost(CastingTerm, frozen=True):
    """118.8. With a `keyword` it is optional, and the spell remembers each time that it was paid."""

    cost: Cost
    keyword: str | None = None
    repeats: bool = False
    buys_all_modes: bool = False


class Arrival(CastingTerm, frozen=True):
    """Changes how a resolving permanent spell enters, if the cost that goes by `keyword` was paid."""

    keyword: str

    def amend(self, ctx: Context, move: Move) -> None:
        raise NotImplementedError


class CastNote(CastingTerm, frozen=True):
    """Binds a fact about the moment of casting, for the spell or its permanent to use later."""

    def note(self, ctx: Context) -> None:
        raise NotImplementedError


class PaysWith(CastingTerm, frozen=True):
    """702.51b: it is no additional cost, and applies once the total cost is known."""

    aid: Aid

    def describe(self, words: Words) -> str:
        return sentence(self.aid.describe(words))
