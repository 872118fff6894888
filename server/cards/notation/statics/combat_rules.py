"""508.1c-d, 509.1b-c: restrictions and requirements that depend on who is attacked, or on the other creature."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Attack, Bound, is_player
from server.cards.notation.effects.lasting import Modify
from server.cards.notation.objects.groups import all_of
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.words.english import agreeing, counted, indefinite
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.object_rules import BlockerCount, ExtraBlocks, Held, MustBeBlocked, MustBlock, ObjectRule
from server.rules.core.model.parts import Condition, Intent, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, spelled
from server.rules.effects.last_known import defender_of

_WOULD_DEFEND: Final = "defending"


class DefendingPlayer(Selector, frozen=True):
    """508.5: the player whom the first attacker among `creatures` is or was attacking."""

    sight: ClassVar[Sight] = Sight.STATE
    creatures: Selector

    def select(self, ctx: Context) -> Sequence[int]:
        defenders = (defender_of(ctx.game, each) for each in ctx.known(self.creatures))
        return ctx.bound(_WOULD_DEFEND) or [seat for seat in defenders if seat is not None][:1]

    def describe(self, words: Words) -> str:
        return "defending player"


class Goaded(ObjectRule, frozen=True):
    """701.15b."""

    def attack_requirements(self, held: Held, attack: Attack) -> int:
        traits = held.ctx.game.traits(held.ctx.game.state.objects[attack.attacker])
        goader = held.ctx.controller
        first = next(e for e in traits.rules if isinstance(e.rule, Goaded) and e.ctx.controller == goader)
        # 701.15d
        return 1 + (attack.target == attack.defender != goader) if first is held else 0

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} goaded"


class _Goad(Modify, frozen=True):
    def describe(self, words: Words) -> str:
        return f"goad {all_of(self.subject, words)}"


def goad(subject: Selector) -> Modify:
    """701.15a."""
    return _Goad(subject, Continuous(THE_AFFECTED, (Goaded(),)), "your_next_turn")


class AttacksYou(ObjectRule, frozen=True):
    def attack_requirements(self, held: Held, attack: Attack) -> int:
        return attack.target == held.ctx.controller

    def predicate(self, words: Words, plural: bool) -> str:
        return "must attack you if able"


class AttacksAPlayer(ObjectRule, frozen=True):
    def attack_requirements(self, held: Held, attack: Attack) -> int:
        return attack.target is not None and is_player(attack.target)

    def predicate(self, words: Words, plural: bool) -> str:
        return "must attack a player if able"


class CantAttackYou(ObjectRule, frozen=True):
    or_planeswalkers: bool

    def forbids_attack(self, held: Held, attack: Attack) -> bool:
        attacked = held.ctx.game.state.objects.get(attack.target or 0)
        covered = attacked is None or (self.or_planeswalkers and "Planeswalker" in attacked.traits.types)
        return attack.defender == held.ctx.controller and covered

    def predicate(self, words: Words, plural: bool) -> str:
        return "can't attack you" + " or planeswalkers you control" * self.or_planeswalkers


class AttacksOnlyIf(ObjectRule, frozen=True):
    """The defending player in the condition is the one whom it would attack."""

    condition: Condition

    def forbids_attack(self, held: Held, attack: Attack) -> bool:
        return not self.condition.holds(held.ctx.with_values({**held.ctx.values, _WOULD_DEFEND: (attack.defender,)}))

    def predicate(self, words: Words, plural: bool) -> str:
        return f"can attack only if {self.condition.describe(words)}"


class BlocksOnlyIf(ObjectRule, frozen=True):
    condition: Condition

    def forbids_blocking(self, held: Held, attacker: GameObject) -> bool:
        return not self.condition.holds(held.ctx)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"can block only if {self.condition.describe(words)}"


class Evasion(ObjectRule, frozen=True):
    @property
    def intent(self) -> Intent:
        return "help"


class Evades(Evasion, frozen=True):
    """It can't be blocked by those that fit, or with `only` by any others."""

    filter: Filter
    only: bool = False

    def forbids_blocker(self, held: Held, blocker: GameObject) -> bool:
        return self.filter.matches(held.ctx, blocker) != self.only

    def predicate(self, words: Words, plural: bool) -> str:
        verb = "can be blocked only" if self.only else "can't be blocked"
        return f"{verb} by {self.filter.phrase(words, plural=True)}"


class Landwalk(Evasion, frozen=True):
    """702.14c."""

    land: Filter

    def forbids_blocker(self, held: Held, blocker: GameObject) -> bool:
        return any(self.land.matches(held.ctx, each) for each in held.ctx.game.permanents(blocker.controller))

    def predicate(self, words: Words, plural: bool) -> str:
        return f"can't be blocked while the defending player controls {indefinite(self.land.phrase(words))}"


class CantBlockThose(ObjectRule, frozen=True):
    """It can't block those that fit, or with `only` any others."""

    filter: Filter
    only: bool = False

    def forbids_blocking(self, held: Held, attacker: GameObject) -> bool:
        return self.filter.matches(held.ctx, attacker) != self.only

    def predicate(self, words: Words, plural: bool) -> str:
        verb = "can block only" if self.only else "can't block"
        return f"{verb} {self.filter.phrase(words, plural=True)}"


class TowardsAttacker(ObjectRule, frozen=True):
    """It `must` block that attacker if able, or else it can't."""

    attacker: Selector
    must: bool

    def measure(self, ctx: Context) -> Bound:
        return tuple(self.attacker.select(ctx))

    def forbids_blocking(self, held: Held, attacker: GameObject) -> bool:
        return not self.must and attacker.id in held.ids

    def requires_blocking(self, held: Held, attacker: GameObject) -> bool:
        return self.must and attacker.id in held.ids

    def predicate(self, words: Words, plural: bool) -> str:
        attacker = self.attacker.describe(words)
        return f"must block {attacker} if able" if self.must else f"can't block {attacker}"


class Lures(Evasion, frozen=True):
    filter: Filter

    def requires_blocker(self, held: Held, blocker: GameObject) -> bool:
        return self.filter.matches(held.ctx, blocker)

    def predicate(self, words: Words, plural: bool) -> str:
        blockers = self.filter.phrase(words, plural=True)
        return f"must be blocked by all {blockers} able to block {'them' if plural else 'it'}"


class BlockedByNumber(BlockerCount, Evasion, frozen=True):
    def predicate(self, words: Words, plural: bool) -> str:
        if self.most is not None:
            return f"can be blocked by at most {spelled(self.most)} creature{'s' * (self.most > 1)}"
        return f"can be blocked only by {spelled(self.least)} or more creatures"


class BlocksMore(ExtraBlocks, Evasion, frozen=True):
    def predicate(self, words: Words, plural: bool) -> str:
        if self.count is None:
            return "can block any number of creatures"
        return f"can block {counted(self.count, 'additional creature', words)} each combat"


class BlocksIfAble(MustBlock, frozen=True):
    def predicate(self, words: Words, plural: bool) -> str:
        return "must block if able"


class BlockedIfAble(MustBeBlocked, Evasion, frozen=True):
    def predicate(self, words: Words, plural: bool) -> str:
        return "must be blocked if able"
