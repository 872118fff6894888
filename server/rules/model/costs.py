"""118: costs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from events.state import GameObject
from events.values import Zone
from server.rules.mana import ManaCost, parse_mana
from server.rules.model.node import Node, Words, sentence

if TYPE_CHECKING:
    from server.rules.context import Context
    from server.rules.questions import Play


class CostPart(Node, frozen=True):
    """A cost other than mana, {T} and loyalty. If `picks` is above zero, the payer picks that many objects."""

    verb: ClassVar[str] = "pay"
    spends_source: ClassVar[bool] = False

    @property
    def picks(self) -> int:
        return 0

    @property
    def picks_from(self) -> Zone:
        return "battlefield"

    @property
    def life(self) -> int:
        return 0

    def candidates(self, ctx: Context) -> list[GameObject]:
        return []

    def payable(self, ctx: Context) -> bool:
        return True

    def blocks_mana_from(self, picked: GameObject, spends_it: bool) -> bool:
        """Whether an object picked for this cost can no longer make mana, by an ability that taps or spends it."""
        return spends_it

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        raise NotImplementedError


class Cost(Node, frozen=True):
    mana: str = ""
    tap: bool = False
    parts: tuple[CostPart, ...] = ()
    loyalty: int | None = None

    @cached_property
    def mana_cost(self) -> ManaCost:
        return parse_mana(self.mana)

    @cached_property
    def only_mana(self) -> bool:
        return not self.tap and not self.parts and self.loyalty is None

    def __add__(self, other: Cost) -> Cost:
        return Cost(self.mana + other.mana, self.tap or other.tap, self.parts + other.parts, self.loyalty)

    def describe(self, words: Words) -> str:
        """As it stands before an ability's colon."""
        if self.loyalty is not None:
            return f"{self.loyalty:+}".replace("-", "−") if self.loyalty else "0"
        parts = [sentence(part.describe(words)).removesuffix(".") for part in self.parts]
        return ", ".join(filter(None, [self.mana, "{T}" * self.tap, *parts])) or "{0}"

    def as_instruction(self, words: Words) -> str:
        """As it stands in a sentence: "pay {2} and discard a card"."""
        mana = [f"pay {self.mana}"] if self.mana else []
        return " and ".join([*mana, *(part.describe(words) for part in self.parts)])
