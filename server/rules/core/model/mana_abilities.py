"""605: mana abilities."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from events.state import GameObject
from events.values import Zone
from server.rules.core.model.abilities import Ability, Scope
from server.rules.core.model.costs import Cost
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.words import Words, conjoined, sentence, spelled

if TYPE_CHECKING:
    from server.rules.core.context import Context
    from server.rules.core.questions import Play


class Mana(Node, frozen=True):
    """The words after "add". One that `acts_first` is settled only by what `choose` does."""

    acts_first: ClassVar[bool] = False

    def options(self, ctx: Context) -> tuple[str, ...]:
        """What it can come to now, each a string of mana. If it `mixes`, only those that are all of one type."""
        raise NotImplementedError

    @property
    def mixes(self) -> bool:
        return False

    def choose(self, ctx: Context) -> Play[str]:
        """Lets the context's controller settle what it comes to."""
        raise NotImplementedError


def mana_text(outputs: tuple[str, ...]) -> str:
    if outputs == tuple("WUBRG"):
        return "one mana of any color"
    if outputs == tuple(color * len(outputs[0]) for color in "WUBRG"):
        return f"{spelled(len(outputs[0]))} mana of any one color"
    return conjoined(["".join(f"{{{unit}}}" for unit in output) for output in outputs], "or")


class Activating(NamedTuple):
    source: GameObject


# What mana is spent on: a spell, an activated ability, or with None any other cost.
Purpose = GameObject | Activating | None


class ManaRestriction(Ability, frozen=True):
    """106.6: what some mana can be spent on, and what else it does to a spell that it pays for."""

    # Mana that no purpose `allows` may still pay a cost's symbols, and none of its generic part.
    pays_symbols: ClassVar[bool] = False

    # Whether the mana stays in the pool until end of turn.
    lasts: ClassVar[bool] = False

    def allows(self, ctx: Context, purpose: Purpose) -> bool:
        return True

    def suits(self, cost: Cost | None) -> bool:
        """Whether it can go towards that total cost, whatever its purpose."""
        return True

    def spent_on_ability(self, ctx: Context, payer: Context) -> None:
        """Called for each one mana that pays for an activated ability, which is not yet on the stack."""

    def benefits(self, ctx: Context, spell: GameObject) -> bool:
        return False

    def spent_on(self, ctx: Context, spell: GameObject) -> Play[None]:
        """Called for each one mana that pays for a spell which it `benefits`."""
        raise NotImplementedError


class UnplannedMana:
    """The slot of the mana abilities that no payment counts on, so that the player must use them beforehand."""


class ManaAbility(Ability, frozen=True):
    """605.1a: adds one of `outputs`, each a string of mana, then does `rider`. It does not use the stack.

    It is used only `by_hand` if its rider might get in the way of what is being paid for.
    """

    outputs: tuple[str, ...] | Mana
    cost: Cost = Cost(tap=True)
    rider: Effect | None = None
    by_hand: bool = False
    only_if: Condition | None = None
    once_a_turn: bool = False
    zone: Zone = "battlefield"
    restriction: ManaRestriction | None = None
    timing: Literal["", "an instant", "a sorcery"] = ""

    @property
    def scope(self) -> Scope:
        return self.zone

    @property
    def slots(self) -> tuple[Hashable, ...]:
        if self.unplanned:
            return (UnplannedMana,)
        return () if self.zone == "battlefield" else (ManaAbility,)

    @cached_property
    def unplanned(self) -> bool:
        """It needs priority, or is in a hand, which no question about a payment may tell of, or cannot be foreseen."""
        return bool(self.timing) or self.zone == "hand" or (isinstance(self.outputs, Mana) and self.outputs.acts_first)

    @cached_property
    def automatic(self) -> bool:
        """Whether the server may use it to pay, with no choice that belongs to the player."""
        cost = self.cost
        if self.unplanned:
            return False
        if self.by_hand or cost.mana or cost.only_mana or cost.has_x or (cost.parts and isinstance(self.outputs, Mana)):
            return False
        return all(part.automatic for part in cost.parts)

    @cached_property
    def is_filter(self) -> bool:
        """Whether it turns mana into other mana and takes no choice, so that the server may use it if it must."""
        mana = self.cost.mana_cost
        simple = isinstance(self.outputs, tuple) and not (self.rider or self.only_if or self.restriction)
        fixed = mana.value > 0 and not (mana.x or mana.or_two or mana.or_life)
        return simple and fixed and all(part.automatic and part.spends_source for part in self.cost.parts)

    @cached_property
    def plain(self) -> bool:
        """Whether nothing but being able to tap decides what it can make."""
        unlimited = (
            not (self.only_if or self.once_a_turn or self.restriction or self.timing) and self.zone == "battlefield"
        )
        return unlimited and isinstance(self.outputs, tuple) and all(part.spends_source for part in self.cost.parts)

    def describe(self, words: Words) -> str:
        mana = mana_text(self.outputs) if isinstance(self.outputs, tuple) else self.outputs.describe(words)
        rider = f" {sentence(self.rider.describe(words))}" if self.rider else ""
        limits = [self.only_if.as_limit(words)] if self.only_if else []
        limits += [f"only as {self.timing}"] * bool(self.timing)
        limits += ["only once each turn"] * self.once_a_turn
        limit = f" Activate {' and '.join(limits)}." if limits else ""
        only = f" {self.restriction.describe(words)}" if self.restriction else ""
        return f"{self.cost.describe(words)}: Add {mana}.{only}{rider}{limit}"


class ManaBonus(Ability, frozen=True):
    """605.1b, 605.4a: a triggered mana ability, by which a permanent that is tapped for mana gives its player more."""

    # Whether mana that a permanent's ability makes without tapping it counts too.
    any_ability: ClassVar[bool] = False

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (ManaBonus,)

    def options(self, ctx: Context, permanent: GameObject, made: str, spent: bool) -> tuple[str, ...]:
        """What it can add when the permanent has `made` mana, and perhaps was `spent` on that."""
        raise NotImplementedError


class ManaReplacement(Ability, frozen=True):
    """106.12b: it changes what a permanent produces when it is tapped for mana."""

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (ManaReplacement,)

    def instead(self, ctx: Context, permanent: GameObject, made: str) -> str | None:
        """None if it does not apply."""
        raise NotImplementedError


class ManaFlexibility(Ability, frozen=True):
    """609.4b: mana may be spent as though it were of any color, or with `any_type` of any type."""

    # The mana that may be spent so.
    stand_ins: ClassVar[str] = "CWUBRG"
    any_type: bool

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (ManaFlexibility,)

    def covers(self, ctx: Context, payer: Context) -> bool:
        raise NotImplementedError
