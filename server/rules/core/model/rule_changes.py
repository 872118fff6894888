"""613.11: static abilities and lasting effects that change the rules of casting, turns and play, and not objects."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar, Final

from msgspec import Struct

from events.state import GameObject
from events.values import Option
from server.rules.core.model.abilities import Ability, Scope
from server.rules.core.model.costs import Cost

if TYPE_CHECKING:
    from server.rules.core.context import Context
    from server.rules.core.proposals import Move
    from server.rules.core.questions import Play


FREE: Final = Cost()


class RuleEffect(Ability, frozen=True):
    """Each direct subclass is one question that the rules ask, and the slot under which they look for answers."""

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return tuple(kind for kind in type(self).__mro__ if RuleEffect in kind.__bases__)


class Permit(Struct, frozen=True):
    """Leave to cast a card: for its own costs, or for the alternative `cost` that goes by `keyword`.

    It may be for one `face` alone, for spells that it `fits`, or `only_with` one of the card's own alternative costs.
    It may add an `extra` cost, which then goes by any `keyword`, and may bring `instant` timing. Where it matters
    which effect gave leave, that is named as `by`, and `after` is told of the spell or land (400.7h-i).
    """

    card: GameObject
    cost: Cost | None = None
    keyword: str = ""
    lands: bool = False
    face: int | None = None
    extra: Cost | None = None
    fits: Callable[[GameObject], bool] | None = None
    only_with: str = ""
    instant: bool = False
    # 118.14: mana of any "color", or of any "type", can be spent to cast it.
    any_mana: str = ""
    by: Context | None = None
    after: Callable[[GameObject], None] | None = None
    # Which of several kinds of leave from that effect it is, such as "as a creature".
    slot: str = ""

    @classmethod
    def free(cls, card: GameObject) -> Permit:
        return cls(card, FREE, "free")


class CastPermission(RuleEffect, frozen=True):
    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        raise NotImplementedError

    def may_respond(self, ctx: Context, seat: int) -> bool:
        """A quick look: False if it plainly lets the player cast nothing with an instant's timing."""
        return True


class CostOffer(RuleEffect, frozen=True):
    """118.9: an alternative cost for other spells, from wherever they may be cast."""

    def offer(self, ctx: Context, spell: GameObject) -> Permit | None:
        raise NotImplementedError


class CastRestriction(RuleEffect, frozen=True):
    """601.3. `spell` is the spell as it would be on the stack."""

    def forbids(self, ctx: Context, spell: GameObject) -> bool:
        raise NotImplementedError


class FlashPermission(RuleEffect, frozen=True):
    def allows(self, ctx: Context, spell: GameObject) -> bool:
        raise NotImplementedError


class Adjustment(Struct, frozen=True):
    """601.2f: any other change to a total cost than one of generic mana.

    Each of `less` is the types of one mana to take off. Where the cost has none, generic mana goes instead if it
    `spills` (118.7b). `sparing` is generic mana taken off, short of the last mana. No less than `floor` is paid.
    """

    more: Cost | None = None
    less: tuple[str, ...] = ()
    spills: bool = True
    sparing: int = 0
    floor: int = 0


class AbilityCosts:
    """The slot of a `CostChange` that is about activated abilities, which it is shown as they would be on the stack."""


class CostChange(RuleEffect, frozen=True):
    """601.2f: generic mana added to a spell's total cost, or taken off it. `spell` has the choices made so far."""

    @property
    def by_targets(self) -> bool:
        return False

    def change(self, ctx: Context, spell: GameObject) -> int:
        raise NotImplementedError

    @property
    def adjusts(self) -> bool:
        """Whether it may have an `adjustment`."""
        return False

    def adjustment(self, ctx: Context, spell: GameObject) -> Adjustment | None:
        return None

    def after_cast(self, ctx: Context, spell: GameObject) -> None:
        """Lets one that is for the next spell alone end."""


class TargetRequirement(RuleEffect, frozen=True):
    """601.2c: what a player who casts or activates must target one of, if able."""

    def wanted(self, ctx: Context, seat: int) -> Sequence[int]:
        raise NotImplementedError


class StackRestriction(RuleEffect, frozen=True):
    """Nobody can activate abilities that use the stack."""


class Splice(RuleEffect, frozen=True):
    """702.47: its card's instructions can be added to an Arcane spell."""

    cost: Cost

    @property
    def scope(self) -> Scope:
        return "hand"


class ActivationRestriction(RuleEffect, frozen=True):
    """602.5. `source` has the ability, in any zone."""

    def forbids(self, ctx: Context, seat: int, source: GameObject, ability: Ability) -> bool:
        raise NotImplementedError


class ActivationTiming(RuleEffect, frozen=True):
    """Lets its controller activate at any time an ability that is otherwise as slow as a sorcery."""

    def allows(self, ctx: Context, proposed: GameObject) -> bool:
        raise NotImplementedError


class ManaRetention(RuleEffect, frozen=True):
    """500.5: what becomes of unspent mana."""

    def types_kept(self, ctx: Context, seat: int) -> str:
        """As steps and phases end."""
        return ""

    def makes_colorless(self, ctx: Context, seat: int) -> bool:
        """Whether what would be lost, for any reason, becomes colorless instead."""
        return False


class LandRestriction(RuleEffect, frozen=True):
    def forbids(self, ctx: Context, seat: int, card: GameObject) -> bool:
        raise NotImplementedError


class ActionRestriction(RuleEffect, frozen=True):
    """101.2: keeps a player from a keyword action, such as `search`, that what is now resolving calls for."""

    def forbids(self, ctx: Context, seat: int, action: str) -> bool:
        raise NotImplementedError


class BlockRestriction(RuleEffect, frozen=True):
    def forbids(self, ctx: Context, blocker: GameObject, attacker: GameObject) -> bool:
        raise NotImplementedError


class TargetRestriction(RuleEffect, frozen=True):
    """115.1: for targets that are players, or objects off the battlefield. `by` is the spell or ability."""

    def forbids(self, ctx: Context, entity: int, by: Context) -> bool:
        raise NotImplementedError


class HandRevealer(RuleEffect, frozen=True):
    def reveals(self, ctx: Context, seat: int) -> bool:
        raise NotImplementedError


class TopViewer(RuleEffect, frozen=True):
    """401.5: it lets a player see the top card of their library, and if it is `public` everyone else too."""

    public: bool

    def covers(self, ctx: Context, seat: int) -> bool:
        raise NotImplementedError


class DrawWatcher(RuleEffect, frozen=True):
    """702.94a: it may have a player reveal a card as they draw it. One of a player's answers for them all."""

    def notice(self, ctx: Context, card: GameObject) -> Play[None]:
        raise NotImplementedError


class SpecialAction(RuleEffect, frozen=True):
    """116.2: something that a player with priority may do with a card, without the stack."""

    action: ClassVar[str]
    # 116.2d: whether players other than its controller may take it too.
    for_anyone: ClassVar[bool] = False

    def available(self, ctx: Context) -> bool:
        raise NotImplementedError

    def take(self, ctx: Context) -> Play[None]:
        raise NotImplementedError


class SpecialActions(SpecialAction, frozen=True):
    """One that can be taken in several ways, each an option of its own."""

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (SpecialAction,)

    def ways(self, ctx: Context) -> Iterable[tuple[Option, Callable[[], Play[object]]]]:
        raise NotImplementedError


class OpeningAction(RuleEffect, frozen=True):
    """103.6: something that a player may do with a card in their opening hand."""

    action: ClassVar[str] = "begin_with"

    @property
    def scope(self) -> Scope:
        return "hand"

    def available(self, ctx: Context) -> bool:
        return True

    def take(self, ctx: Context) -> Play[None]:
        raise NotImplementedError


class MulliganAction(RuleEffect, frozen=True):
    """103.5b: something that a player may do with a card in their hand whenever they could take a mulligan."""

    @property
    def scope(self) -> Scope:
        return "hand"

    def take(self, ctx: Context) -> Play[None]:
        raise NotImplementedError


class EndsWithMoves(Ability, frozen=True):
    """610.3: a lasting effect that moves objects the moment that it ends."""

    def is_over(self, ctx: Context) -> bool:
        """For one that lasts until `its_event`."""
        return False

    def moves(self, ctx: Context) -> list[Move]:
        raise NotImplementedError


class ExtraTurn(RuleEffect, frozen=True):
    """500.7: a lasting effect whose controller has a turn coming."""

    def prepare(self, ctx: Context) -> Play[None]:
        """Starts what holds for that turn alone, as it is about to begin."""
        yield from ()


class SkippedTurn(RuleEffect, frozen=True):
    """614.10: a lasting effect whose controller skips their next turn."""


class HandLimit(RuleEffect, frozen=True):
    def limit(self, ctx: Context, seat: int, so_far: int | None) -> int | None:
        """402.2: the player's maximum hand size after this effect. None is no maximum."""
        raise NotImplementedError


class LandAllowance(RuleEffect, frozen=True):
    def extra(self, ctx: Context, seat: int) -> int:
        """305.2: how many more lands the player may play this turn."""
        raise NotImplementedError


class UntapsWithOthers(RuleEffect, frozen=True):
    def permanents(self, ctx: Context) -> list[GameObject]:
        """502.3: what its controller untaps during each other player's untap step."""
        raise NotImplementedError
