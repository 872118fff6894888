"""613.11: modifications that change what the rules let an object do, and none of its characteristics."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, NamedTuple

from events.state import GameObject
from events.values import Attack, Bound
from server.rules.core.model.abilities import Activated
from server.rules.core.model.parts import Intent, Layer, Modification

if TYPE_CHECKING:
    from server.rules.core.context import Context
    from server.rules.core.model.characteristics import Characteristics


class ObjectRule(Modification, frozen=True):
    """The layers leave it among the object's `rules`. Each method answers for the object that it is on."""

    layer: ClassVar[Layer] = Layer.RULES

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        """It changes no characteristic."""

    @property
    def intent(self) -> Intent:
        return "harm"

    def forbids_attack(self, held: Held, attack: Attack) -> bool:
        return False

    def waives_defender(self, held: Held, target: int) -> bool:
        """Whether it can attack that player or permanent as though it didn't have defender."""
        return False

    def attack_requirements(self, held: Held, attack: Attack) -> int:
        """508.1d: how many requirements this attack would obey."""
        return 0

    def forbids_blocking(self, held: Held, attacker: GameObject) -> bool:
        return False

    def forbids_blocker(self, held: Held, blocker: GameObject) -> bool:
        return False

    def requires_blocking(self, held: Held, attacker: GameObject) -> bool:
        return False

    def requires_blocker(self, held: Held, blocker: GameObject) -> bool:
        return False

    def forbids_targeting(self, held: Held, by: Context) -> bool:
        return False

    def forbids_sacrifice_by(self, held: Held, seat: int) -> bool:
        return False

    def keeps_tapped(self, held: Held) -> bool:
        """In the untap step that is under way."""
        return False


class Held(NamedTuple):
    """A rule on one object, with the context of the effect that put it there and what that measured."""

    rule: ObjectRule
    ctx: Context
    measured: Bound

    @property
    def ids(self) -> tuple[int, ...]:
        return self.measured if isinstance(self.measured, tuple) else ()


class BlockerCount(ObjectRule, frozen=True):
    """If it is blocked at all, it is by `least` to `most` creatures."""

    least: int = 1
    most: int | None = None


class AllOrNoBlockers(ObjectRule, frozen=True):
    """If it is blocked at all, it is by every creature that the defending player controls."""


class ExtraBlocks(ObjectRule, frozen=True):
    """It can block `count` more attackers, or with None any number."""

    count: int | None


class MustBlock(ObjectRule, frozen=True):
    """509.1c: one requirement, which any block by it obeys."""


class MustBeBlocked(ObjectRule, frozen=True):
    """509.1c: one requirement, which any block of it obeys."""


class ActivatesMore(ObjectRule, frozen=True):
    def times(self, ability: Activated) -> int:
        """How often in a turn an ability can be activated that says "only once each turn"."""
        raise NotImplementedError
