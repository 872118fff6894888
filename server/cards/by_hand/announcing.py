"""Announcing an ability of a card that is played by hand. It is paid for and targets as usual, and uses the stack."""

import re
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import ClassVar, Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.changes import Change
from events.values import Option, Zone
from server.cards.by_hand.asking import AskChange, approved
from server.rules.actions.library import reveal
from server.rules.by_hand.kinds import ANNOUNCE, check_shape, refuse
from server.rules.by_hand.made import made
from server.rules.core.ceilings import add_to_pool
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.model.abilities import Activated, Scope, Triggered
from server.rules.core.model.rule_changes import SpecialAction, SpecialActions, StackRestriction
from server.rules.core.model.words import Words
from server.rules.core.player_control import decider
from server.rules.core.questions import Play, cancellable
from server.rules.core.refusal import Refused
from server.rules.effects.triggers import settle, trigger
from server.rules.mana.paying import pay
from server.rules.stack.activating import Activation
from server.rules.stack.announcing import Announcement
from server.rules.turn.priority import QuietActions

_Way = tuple[Option, Callable[[], Play[object]]]
_COST: Final = re.compile(r"(?:[A-Z][\w' ]* — )?([^:.\"]+): (.*)")
_KEYWORD_COST: Final = re.compile(r"[A-Z][a-z ]+ ((?:\{[^}]+\})+)(?: \(.*)?")
_MANA: Final = re.compile(r"(?:\{(?:\d{1,2}|[WUBRGCX]|[WUBRG2]/[WUBRGP])\}){1,20}")
_ADDS: Final = re.compile(r"Add ((?:\{[WUBRGC]\})+(?:(?:,? or |, )\{[WUBRGC]\})*)\.")
_TRIGGER: Final = re.compile(r"(?:[\w', ]+ — )?(?:When|Whenever|At) |[IVX, ]+ — ")


class Announces(SpecialActions, frozen=True):
    """One that is `quiet` is on offer whenever its player has priority, but is no reason to stop for them."""

    action: ClassVar[str] = "announce"
    lines: tuple[str, ...]
    zone: Zone
    quiet: bool = False

    @property
    def scope(self) -> Scope:
        return self.zone

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (QuietActions,) if self.quiet else (SpecialAction,)

    def ways(self, ctx: Context) -> Iterator[_Way]:
        source = ctx.source
        # A permanent that has just left may have triggered as it did.
        if self.quiet or self.zone == "battlefield" or source.id >= ctx.game.state.memory.this_turn.first_id:
            option = Option(f"announce:{source.id}", self.action, (source.id,), source.traits.name)
            yield option, partial(self._announce, Context(ctx.game, source, ctx.controller))

    def describe(self, words: Words) -> str:
        return ""

    def _announce(self, ctx: Context) -> Play[None]:
        game, source = ctx.game, ctx.source
        ask = AskChange(game, ctx.controller, "announce", source)
        ask.add(Option("none", "decline"), None)
        printed: list[Change] = []
        for number, line in enumerate(self.lines, 1):
            printed += (ways := as_printed(line, number, source.traits.name, self.zone))
            for way in filter(partial(self._is_possible, ctx), ways):
                key, text = (f"{number}:{way.mana}", f"{line} For {{{way.mana}}}") if ways[1:] else (number, line)
                ask.add(Option(f"line{key}", "line", value=key, text=text), way)
        with cancellable(game):
            picked = yield from ask.change(partial(self._check, ctx))
        if picked is None:
            return
        name, actor, text = source.traits.name, decider(game, ctx.controller), self.lines[(picked.line or 1) - 1]
        announced = ev.ActedByHand(actor, name, picked, ctx.public_source, text)
        if picked.mana:
            yield from _make_mana(ctx, self._activated(ctx, picked), announced)
            # What the rules have read off the card leaves nothing to object to.
            yield from approved(game, actor, name, ask=picked not in printed)
            return
        if picked.triggered:
            reveal(game, [source] if source.zone == "hand" else [])
            trigger(ctx, made(game, Triggered, replace(picked, line=None), text), {})
        else:
            yield from Activation(self._activated(ctx, picked), ctx, ctx.controller).activate()
        game.emit(announced)

    def _activated(self, ctx: Context, change: Change) -> Activated:
        recipe = replace(change, line=None, mana="", zone=self.zone)
        return made(ctx.game, Activated, recipe, self.lines[(change.line or 1) - 1])

    def _is_possible(self, ctx: Context, change: Change) -> bool:
        try:
            self._check(ctx, change)
        except Refused:
            return False
        return True

    def _check(self, ctx: Context, change: Change) -> None:
        check_shape(change, ANNOUNCE)
        if not 1 <= (change.line or 0) <= len(self.lines):
            refuse(f"line must be from 1 to {len(self.lines)}.")
        if change.triggered:
            if change != Change("announce", line=change.line, triggered=True):
                refuse("A triggered ability has no cost, and makes its mana as it resolves.")
            return
        if self.zone != "battlefield" and (change.tapped or change.loyalty is not None):
            refuse("Only a permanent can tap, or has loyalty.")
        if change.sacrifice and self.zone not in ("battlefield", "hand"):
            refuse("Only a permanent can be sacrificed, and only a card in a hand discarded.")
        if change.mana and change.loyalty is not None:
            refuse("A loyalty ability uses the stack, and makes its mana as it resolves (605.1a).")
        if not change.mana and ctx.game.standing(StackRestriction):
            refuse("No ability but a mana ability can be activated now.")
        if not Activation(self._activated(ctx, change), ctx, ctx.controller).is_possible():
            refuse("That cannot be paid for, or cannot be activated now.")


def _make_mana(ctx: Context, ability: Activated, announced: ev.ActedByHand) -> Play[None]:
    """605.3b: it does not use the stack."""
    game, seat = ctx.game, ctx.controller
    ctx.activating = True
    payment = yield from Announcement(ctx, None, ability.cost).gather()
    reveal(game, [ctx.source] if ctx.source.zone == "hand" else [])
    yield from pay(ctx, payment)
    game.emit(announced)
    game.emit(ev.AbilityActivated(seat, announced.card, game.catalogue.text(ability), NO_CHOICES, ctx.public_source))
    add_to_pool(game, seat, announced.change.mana, ctx.public_source)
    settle(game)


def as_printed(line: str, number: int, name: str, zone: Zone) -> list[Change]:
    """With the plain parts of the line's cost. The player carries out any other as the ability resolves.

    A plain mana ability has a way for each mana that it can make.
    """
    change, is_plain = Change("announce", line=number), True
    if keyword := _KEYWORD_COST.fullmatch(line):
        return [replace(change, cost=keyword[1] if _MANA.fullmatch(keyword[1]) else "")]
    if _TRIGGER.match(line) or (found := _COST.fullmatch(line.strip("()"))) is None:
        return [replace(change, triggered=True)]
    itself = rf"(?:this \w+|{re.escape(name.partition(',')[0])}.*)"
    for part in found[1].replace("−", "-").split(", "):
        if part == "{T}":
            change = replace(change, tapped=True)
        elif _MANA.fullmatch(part):
            change = replace(change, cost=part)
        elif re.fullmatch(r"[+-]?\d{1,2}", part):
            change = replace(change, loyalty=int(part))
        elif life := re.fullmatch(r"Pay ([1-9]\d?) life", part):
            change = replace(change, life=int(life[1]))
        elif re.fullmatch(f"{'Discard' if zone == 'hand' else 'Sacrifice'} {itself}", part):
            change = replace(change, sacrifice=True)
        else:
            is_plain = False
    adds = _ADDS.fullmatch(found[2].replace("one mana of any color", "{W}, {U}, {B}, {R}, or {G}"))
    if adds is None or change.loyalty is not None or not is_plain:
        return [change]
    return [replace(change, mana=re.sub("[{}]", "", each)) for each in re.split(",? or |, ", adds[1])]
