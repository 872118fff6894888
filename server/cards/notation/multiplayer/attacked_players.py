"""508.3e, 508.4, 508.6: whom an attack is against."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from events.values import Attack, Bindings, is_player
from events.vocabulary import Event
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.matching import Filter, fits
from server.cards.notation.objects.references import IT, THE_PLAYER, You
from server.cards.notation.objects.relations import AttackingYou
from server.cards.notation.triggers.triggers import whenever, whenever_player
from server.cards.notation.words.english import indefinite, mixed, unfinished
from server.rules.core.context import Context
from server.rules.core.model.parts import Reader, Selector, Trigger
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, spelled
from server.rules.core.proposals import Move
from server.rules.effects.last_known import attack_of


class Side(Reader, frozen=True):
    """Some `players`, or the `planeswalkers` that they control, or both. As a `whole`, one attack on it is all."""

    sight: ClassVar[Sight] = Sight.STATE
    who: Selector
    players: bool = True
    planeswalkers: bool = False
    whole: bool = False

    def is_under(self, ctx: Context, attack: Attack) -> bool:
        if attack.target is None or attack.defender not in self.who.select(ctx):
            return False
        return self.players if is_player(attack.target) else self.planeswalkers and _is_planeswalker(ctx, attack.target)

    def describe(self, words: Words) -> str:
        who = self.who.describe(words)
        if who.startswith("each "):
            who = "one or more of your opponents" if self.whole else indefinite(who.removeprefix("each "))
        controls = "you control" if isinstance(self.who, You) else "they control" if self.players else f"{who} controls"
        walkers = f"{'planeswalkers' if self.whole else 'a planeswalker'} {controls}"
        return (" and/or " if self.whole else " or ").join([who] * self.players + [walkers] * self.planeswalkers)


def _is_planeswalker(ctx: Context, target: int) -> bool:
    attacked = ctx.game.state.objects.get(target)
    return attacked is not None and "Planeswalker" in ctx.game.traits(attacked).types


class AttacksSide(Trigger, frozen=True):
    """508.3a. It binds the attacker as `IT`, and the defending player as `THE_PLAYER`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.AttackersDeclared,)
    filter: Filter
    side: Side

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.AttackersDeclared)
        for attack in event.attacks:
            if fits(ctx, self.filter, attack.attacker) and self.side.is_under(ctx, attack):
                yield {IT.name: (attack.attacker,), THE_PLAYER.name: (attack.defender,)}

    def describe(self, words: Words) -> str:
        return whenever(self.filter, f"attacks {self.side.describe(words)}", words)


class PlayerAttacks(Trigger, frozen=True):
    """508.3e: once for each one that is attacked by at `least` so many, which it binds as `IT`.

    `THE_PLAYER` is the one who is attacked, or the attacker if that is you.
    """

    watches: ClassVar[tuple[type[Event], ...]] = (ev.AttackersDeclared,)
    who: Selector
    side: Side
    filter: Filter | None = None
    least: int = 1

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.AttackersDeclared)
        fronts: dict[int | None, list[Attack]] = {}
        for attack in event.attacks if event.seat in self.who.select(ctx) else ():
            if self.side.is_under(ctx, attack) and (self.filter is None or fits(ctx, self.filter, attack.attacker)):
                fronts.setdefault(None if self.side.whole else attack.target, []).append(attack)
        for attacks in fronts.values():
            if len(attacks) >= self.least:
                other = event.seat if isinstance(self.side.who, You) else attacks[0].defender
                yield {IT.name: tuple(each.attacker for each in attacks), THE_PLAYER.name: (other,)}

    def describe(self, words: Words) -> str:
        text = f"{whenever_player(self.who, 'attack', words)} {self.side.describe(words)}"
        if self.filter is None:
            return text
        return f"{text} with {spelled(self.least)} or more {mixed(self.filter.phrase(words, plural=True))}"


class AttackingSide(AttackingYou, frozen=True):
    side: Side

    def matches(self, ctx: Context, each: GameObject) -> bool:
        attack = attack_of(ctx.game, each.id)
        return attack is not None and self.side.is_under(ctx, attack)

    def describe(self, words: Words) -> str:
        return f"that is attacking {self.side.describe(words)}"


def _against(ctx: Context, moves: list[Move], whom: Selector) -> list[Move]:
    """508.4a: with that player gone, they enter without attacking."""
    target = next(iter(ctx.players(whom)), None)
    for each in moves:
        each.attacking, each.attack_target = target is not None, target
    return moves


class CreateAttackers(CreateTokens, frozen=True, kw_only=True):
    whom: Selector

    def proposed(self, ctx: Context) -> list[Move]:
        return _against(ctx, super().proposed(ctx), self.whom)

    def phrase(self, words: Words) -> str:
        return f"{unfinished(super().phrase(words))}, attacking {self.whom.describe(words)}"


class PutAttacking(Put, frozen=True, kw_only=True):
    whom: Selector

    def moves(self, ctx: Context) -> list[Move]:
        return _against(ctx, super().moves(ctx), self.whom)

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)}, attacking {self.whom.describe(words)}"
