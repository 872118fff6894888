"""Filters on how an object stands to others: in combat, by attachment, in size, and earlier in the turn."""

from typing import ClassVar, Literal

from events.state import GameObject
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Adjective, Filter, Suffix
from server.cards.notation.objects.qualities import Measure
from server.cards.notation.words.english import indefinite
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, spelled
from server.rules.effects.last_known import LEFT_WHILE, attachments_of, blocked_by
from server.rules.layers.mana_value import mana_value


class AttachedTo(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    host: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        hosts = self.host.select(ctx)
        if all(map(ctx.game.is_there, hosts)):
            return each.attached_to in hosts
        return any(each is worn for host in ctx.known(self.host) for worn in attachments_of(ctx.game, host))

    def gone(self, ctx: Context) -> list[GameObject]:
        """608.2h: those that a host wore as it left, and that have left too."""
        hosts = (each for each in ctx.known(self.host) if not ctx.game.exists(each))
        return [worn for host in hosts for worn in attachments_of(ctx.game, host) if not ctx.game.exists(worn)]

    def describe(self, words: Words) -> str:
        return f"attached to {self.host.describe(words)}"


class AttachedToSome(Suffix, frozen=True):
    host: Filter

    def matches(self, ctx: Context, each: GameObject) -> bool:
        host = ctx.game.state.objects.get(each.attached_to or 0)
        return host is not None and self.host.matches(ctx, host)

    def describe(self, words: Words) -> str:
        return f"attached to {indefinite(self.host.phrase(words))}"


class Blocking(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    attacker: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        attackers = self.attacker.select(ctx)
        return any(block.blocker == each.id and block.attacker in attackers for block in ctx.game.state.combat.blocks)

    def describe(self, words: Words) -> str:
        return f"blocking {self.attacker.describe(words)}"


class BlockedByThis(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    asks_whom_it_blocked: ClassVar[bool] = True

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.id in ctx.game.state.combat.attacks and each.id in blocked_by(ctx.game, ctx.source)

    def describe(self, words: Words) -> str:
        return f"that {words.itself} is blocking"


class AttackingYou(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        attack = ctx.game.state.combat.attacks.get(each.id)
        return attack is not None and attack.target == ctx.controller

    def describe(self, words: Words) -> str:
        return "that is attacking you"


class AttackingAlone(Adjective, frozen=True):
    """506.5."""

    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return list(ctx.game.state.combat.attacks) == [each.id]

    def describe(self, words: Words) -> str:
        return "attacking alone"


class EnteredThisTurn(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.zone == "battlefield" and each.id >= ctx.game.state.memory.this_turn.first_id

    def describe(self, words: Words) -> str:
        return "that entered this turn"


class DamagedThisTurn(Suffix, frozen=True):
    by: Selector | None = None

    def matches(self, ctx: Context, each: GameObject) -> bool:
        sources = [source for source, target, _ in ctx.game.state.memory.this_turn.damage if target == each.id]
        return bool(sources) if self.by is None else any(source in sources for source in self.by.select(ctx))

    def describe(self, words: Words) -> str:
        return f"that was dealt damage{f' by {self.by.describe(words)}' if self.by else ''} this turn"


class DealtDamageThisTurn(Suffix, frozen=True):
    to_you: bool

    def matches(self, ctx: Context, each: GameObject) -> bool:
        targets = [target for source, target, _ in ctx.game.state.memory.this_turn.damage if source == each.id]
        return ctx.controller in targets if self.to_you else bool(targets)

    def describe(self, words: Words) -> str:
        return f"that dealt damage{' to you' * self.to_you} this turn"


class WithAnyCounter(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return bool(each.counters)

    def describe(self, words: Words) -> str:
        return "with a counter on it"


class Extreme(Suffix, frozen=True):
    """All that are tied fit."""

    end: Literal["greatest", "least"]
    measure: Measure
    among: Each

    def _of(self, ctx: Context, each: GameObject) -> int:
        if self.measure == "mana value":
            return mana_value(ctx.game, each)
        return int(getattr(ctx.game.traits(each), self.measure))

    def matches(self, ctx: Context, each: GameObject) -> bool:
        rivals = {rival.id: self._of(ctx, rival) for rival in ctx.objects(self.among)}
        return each.id in rivals and rivals[each.id] == (max if self.end == "greatest" else min)(rivals.values())

    def describe(self, words: Words) -> str:
        return f"with the {self.end} {self.measure} among {self.among.phrase(words, plural=True)}"


class LeftWhile(Adjective, frozen=True):
    """608.2h: for a creature that has just left the battlefield."""

    role_in_combat: Literal["attacking", "blocking"]

    def matches(self, ctx: Context, each: GameObject) -> bool:
        if self.role_in_combat == "attacking":
            return each.id in ctx.game.state.memory.this_turn.left_attacking
        return LEFT_WHILE.is_on(each)

    def describe(self, words: Words) -> str:
        return self.role_in_combat


class WithSoManyCounters(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    counter: str
    least: int

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.counters.get(self.counter, 0) >= self.least

    def describe(self, words: Words) -> str:
        return f"with {spelled(self.least)} or more {self.counter} counters on it"
