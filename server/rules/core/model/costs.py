"""118: costs."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING, ClassVar, Final

from msgspec.structs import replace

from events.state import GameObject
from server.rules.core.mana_symbols import ManaCost, parse_mana
from server.rules.core.model.node import Node
from server.rules.core.model.words import Words, sentence

if TYPE_CHECKING:
    from server.rules.core.context import Context
    from server.rules.core.questions import Play

# Something that paying uses up: what it is, and the object or player that has it.
Resource = tuple[Hashable, int]
# How much of a resource a cost takes, and how much of it there is.
Claim = tuple[Resource, int, int]
# An object can be tapped once, and can leave its zone once.
TAPPED: Final = "tapped"
GONE: Final = "gone"
LIFE: Final[Resource] = ("life", 0)


class CostPart(Node, frozen=True):
    """A cost other than fixed mana, {T} and loyalty. For one that `picks`, the payer picks among `candidates`.

    One that is `automatic` takes nothing but what its source has, so the server may pay it to make mana.
    One that `buries` puts its picks, or else its source, into a graveyard, where one `from_graveyard` can pick them.
    """

    verb: ClassVar[str] = "pay"
    picks: ClassVar[bool] = False
    spends_source: ClassVar[bool] = False
    automatic: ClassVar[bool] = False
    takes_mana: ClassVar[bool] = False
    from_graveyard: ClassVar[bool] = False
    buries: ClassVar[bool] = False
    # Whether it is told, as `MANA_SPENT`, which mana paid the rest of the cost.
    notes_mana: ClassVar[bool] = False

    @property
    def hidden(self) -> bool:
        """Whether paying it depends on what the payer's hand holds."""
        return False

    @property
    def has_x(self) -> bool:
        return False

    @property
    def skips_x(self) -> bool:
        """Whether it may be payable with one X though not with a smaller."""
        return False

    def reduction(self, ctx: Context, picked: Sequence[GameObject]) -> int:
        """The generic mana that its picks take off the total cost."""
        return 0

    def symbols_off(self, ctx: Context, picked: Sequence[GameObject]) -> Sequence[str]:
        """118.7b-e: those of its `reduction` that take a colored symbol off, where the cost has one that fits."""
        return ()

    def life(self, ctx: Context) -> int:
        return 0

    def generic(self, ctx: Context) -> int:
        """The generic mana that it adds, if it `takes_mana`."""
        return 0

    def sole_mana(self, ctx: Context) -> str:
        """The one type of mana that can pay the cost's generic mana, if it sets one."""
        return ""

    def toughness(self, ctx: Context) -> int:
        """What paying it takes off its source's toughness."""
        return 0

    def payable(self, ctx: Context) -> bool:
        return True

    def claims(self, ctx: Context) -> Iterable[Claim]:
        """What it uses up besides mana, life and picks. One that does not say is planned to be paid only once."""
        return () if self.picks or self.takes_mana else [((GONE if self.spends_source else self, ctx.source.id), 1, 1)]

    def candidates(self, ctx: Context) -> list[GameObject]:
        return []

    def will_take(self, ctx: Context, card: GameObject) -> bool:
        """For one that picks `from_graveyard`: whether the card will be a candidate once it is there."""
        return True

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return 0, 0

    def ways(self, ctx: Context, among: Sequence[GameObject]) -> Iterable[tuple[GameObject, ...]]:
        """Picks that would pay it, those with the earliest objects first."""
        return combinations(among, self.bounds(ctx)[0])

    def objection(self, ctx: Context, picked: Sequence[GameObject]) -> str | None:
        """Why a number of candidates within `bounds` does not pay it."""
        return None

    def blocks_mana_from(self, taps_it: bool, spends_it: bool) -> bool:
        """Whether an object picked for this cost can no longer make mana, by an ability that taps or spends it."""
        return spends_it or (taps_it and self.verb == "tap")

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        raise NotImplementedError


class Aid(CostPart, frozen=True):
    """Each object that is picked pays for one mana of the total cost, as with convoke (702.51a)."""

    picks: ClassVar[bool] = True

    def colors(self, ctx: Context, each: GameObject) -> str:
        """The colored mana that it can stand in for, besides generic mana."""
        return ""


class EitherCost(CostPart, frozen=True):
    """The payer chooses one of `costs`, which takes this part's place."""

    costs: tuple[Cost, ...]

    def describe(self, words: Words) -> str:
        return " or ".join(each.as_instruction(words) for each in self.costs)


class Cost(Node, frozen=True):
    """Only mana of the colors `x_mana`, if there are any, can be spent on X. One that is `manaless` takes none."""

    mana: str = ""
    tap: bool = False
    parts: tuple[CostPart, ...] = ()
    loyalty: int | None = None
    x_mana: str = ""
    manaless: bool = False

    @cached_property
    def mana_cost(self) -> ManaCost:
        return parse_mana(self.mana)

    @cached_property
    def only_mana(self) -> bool:
        return not self.tap and not self.parts and self.loyalty is None

    @cached_property
    def plain_mana(self) -> bool:
        """Only mana, none of it Phyrexian, snow or bound to a color for X."""
        return self.only_mana and not (self.mana_cost.or_life or self.x_mana or self.manaless or self.takes_snow)

    @cached_property
    def takes_snow(self) -> bool:
        return "{S}" in self.mana

    @cached_property
    def least_mana(self) -> int:
        """Its own parts cannot bring it below this."""
        if self.choice or any(part.takes_mana or isinstance(part, Aid) for part in self.parts):
            return 0
        return self.mana_cost.generic + len(self.mana_cost.pips) + len(self.mana_cost.or_two)

    @cached_property
    def has_x(self) -> bool:
        return bool(self.mana_cost.x) or any(part.has_x for each in self.variants for part in each.parts)

    @cached_property
    def skips_x(self) -> bool:
        return any(part.skips_x for each in self.variants for part in each.parts)

    @cached_property
    def takes_mana(self) -> bool:
        return any(each.mana or any(part.takes_mana for part in each.parts) for each in self.variants)

    @cached_property
    def hidden(self) -> bool:
        return any(part.hidden for each in self.variants for part in each.parts)

    @cached_property
    def choice(self) -> EitherCost | None:
        return next((part for part in self.parts if isinstance(part, EitherCost)), None)

    @property
    def variants(self) -> list[Cost]:
        """The costs without a choice that this one can come to."""
        if self.choice is None:
            return [self]
        return [variant for each in self.choice.costs for variant in self.choosing(each).variants]

    def choosing(self, chosen: Cost) -> Cost:
        return replace(self, parts=tuple(part for part in self.parts if part is not self.choice)) + chosen

    def __add__(self, other: Cost) -> Cost:
        # What helps to pay the mana is settled last, once the rest has taken what it needs.
        parts = tuple(sorted(self.parts + other.parts, key=lambda part: isinstance(part, Aid)))
        limits = self.x_mana or other.x_mana, self.manaless or other.manaless
        return Cost(self.mana + other.mana, self.tap or other.tap, parts, self.loyalty, *limits)

    def describe(self, words: Words) -> str:
        """As it stands before an ability's colon."""
        if self.loyalty == 0 and self.has_x:
            return "−X"
        if self.loyalty == 0 and self.has_x:
            return "−X"
        if self.loyalty is not None:
            return f"{self.loyalty:+}".replace("-", "−") if self.loyalty else "−X" if self.parts else "0"
        parts = [sentence(part.describe(words)).removesuffix(".") for part in self.parts]
        only = "".join(f" (only {{{color}}} for X)" for color in self.x_mana)
        return ", ".join(filter(None, [self.mana + only, "{T}" * self.tap, *parts])) or "{0}"

    def as_instruction(self, words: Words) -> str:
        """As it stands in a sentence: "pay {2} and discard a card"."""
        mana = [f"pay {self.mana}"] if self.mana else []
        return " and ".join([*mana, *(part.describe(words) for part in self.parts)])
