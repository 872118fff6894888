"""508.3, 509.3: trigger conditions about attacking and blocking."""

from collections.abc import Iterator
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Attack, Bindings, is_player
from events.vocabulary import Event
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import PLANESWALKER, THIS
from server.cards.notation.objects.matching import Filter, fits
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import IT, OTHER_ONE, Remembered, any_one_of
from server.cards.notation.triggers.triggers import if_player, whenever, whenever_player
from server.cards.notation.words.english import mixed
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector, Trigger
from server.rules.core.model.words import Words

DEFENDER: Final = Remembered("defender", "defending player")


def _attacker(attack: Attack) -> Bindings:
    return {IT.name: (attack.attacker,), DEFENDER.name: (attack.defender,)}


class Attacks(Trigger, frozen=True):
    """With `whom`, it must attack one of those players, or with `or_planeswalker` one of their planeswalkers."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.AttackersDeclared,)
    filter: Filter = THIS
    alone: bool = False
    whom: Selector | None = None
    or_planeswalker: bool = False

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.AttackersDeclared)
        if self.alone and len(event.attacks) > 1:
            return
        for attack in event.attacks:
            if not fits(ctx, self.filter, attack.attacker):
                continue
            if self.whom is None:
                yield _attacker(attack)
            elif attack.target is not None and (
                is_player(attack.target) or (self.or_planeswalker and fits(ctx, PLANESWALKER, attack.target))
            ):
                yield from (_attacker(attack) | values for values in if_player(ctx, self.whom, attack.defender))

    def describe(self, words: Words) -> str:
        whom = "" if self.whom is None else f" {any_one_of(self.whom, words)}"
        walker = " or a planeswalker you control" * self.or_planeswalker
        return whenever(self.filter, f"attacks{whom}{walker}{' alone' * self.alone}", words)


class AttacksWith(Trigger, frozen=True):
    """A player attacks with a number of creatures that fit, which it binds as `IT`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.AttackersDeclared,)
    who: Selector
    filter: Filter
    limit: Limit

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.AttackersDeclared)
        attackers = tuple(each.attacker for each in event.attacks if fits(ctx, self.filter, each.attacker))
        if self.limit.admits(ctx, len(attackers)):
            yield from (values | {IT.name: attackers} for values in if_player(ctx, self.who, event.seat))

    def describe(self, words: Words) -> str:
        quantity = self.limit.quantity() or f"a number {self.limit.describe(words)} of"
        attackers = self.filter.phrase(words, plural=quantity != "exactly one")
        return f"{whenever_player(self.who, 'attack', words)} with {quantity} {mixed(attackers)}"


class Blocks(Trigger, frozen=True):
    """It triggers once, or with `attacker` once for each that it blocks."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.BlockersDeclared,)
    filter: Filter = THIS
    attacker: Filter | None = None

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.BlockersDeclared)
        blocks = [each for each in event.blocks if fits(ctx, self.filter, each.blocker)]
        if self.attacker is None:
            for blocker in dict.fromkeys(each.blocker for each in blocks):
                yield {IT.name: (blocker,)}
            return
        for each in blocks:
            if fits(ctx, self.attacker, each.attacker):
                yield {IT.name: (each.blocker,), OTHER_ONE.name: (each.attacker,)}

    def describe(self, words: Words) -> str:
        attacker = "" if self.attacker is None else f" {any_that_is(self.attacker, words)}"
        return whenever(self.filter, f"blocks{attacker}", words)


class BecomesBlocked(Trigger, frozen=True):
    """It triggers once, or with `blocker` once for each that blocks it."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.BlockersDeclared, ev.EnteredBlocking)
    filter: Filter = THIS
    blocker: Filter | None = None

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        if isinstance(event, ev.EnteredBlocking):
            # 509.3c-d
            event = ev.BlockersDeclared(event.seat, (event.block,) if event.first or self.blocker else ())
        assert isinstance(event, ev.BlockersDeclared)
        for attacker in dict.fromkeys(each.attacker for each in event.blocks):
            if not fits(ctx, self.filter, attacker):
                continue
            values: Bindings = {IT.name: (attacker,), DEFENDER.name: (event.seat,)}
            if self.blocker is None:
                yield values
                continue
            for each in event.blocks:
                if each.attacker == attacker and fits(ctx, self.blocker, each.blocker):
                    yield values | {OTHER_ONE.name: (each.blocker,)}

    def describe(self, words: Words) -> str:
        blocker = "" if self.blocker is None else f" by {any_that_is(self.blocker, words)}"
        return whenever(self.filter, f"becomes blocked{blocker}", words)


class AttacksUnblocked(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.BlockersDeclared,)
    filter: Filter = THIS

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.BlockersDeclared)
        combat = ctx.game.state.combat
        for attack in combat.attacks.values():
            unblocked = attack.defender == event.seat and attack.attacker not in combat.blocked
            if unblocked and fits(ctx, self.filter, attack.attacker):
                yield _attacker(attack)

    def describe(self, words: Words) -> str:
        return whenever(self.filter, "attacks and isn't blocked", words)
