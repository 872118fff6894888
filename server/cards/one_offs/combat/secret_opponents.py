"""Creatures for which an opponent is chosen in secret, and revealed as a cost."""

from collections.abc import Sequence
from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from server.cards.keywords.player_keywords import YouHaveProtection
from server.cards.notation.building import when
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.lasting import Lasting, until_end_of_turn
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.filters import CREATURE, PERMANENT, YOURS, ControlledBy
from server.cards.notation.objects.references import (
    OPPONENTS,
    THAT_PLAYER,
    Remembered,
)
from server.cards.notation.objects.relations import AttackingYou
from server.cards.notation.objects.targets import target
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.conditions import Matches
from server.cards.one_offs.index import one_off
from server.cards.one_offs.resources.protection import ProtectionFromPlayers
from server.cards.one_offs.wording import told
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.costs import CostPart
from server.rules.core.model.parts import Effect
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.lasting import start_effect
from server.rules.effects.replacement import AsThisEnters

# A number, since the players in a tuple would be shown as what the effect is about.
_SECRET = "secret seat"
_REVEALED = Remembered("revealed player", "the revealed player")


class _KeptSecret(RuleEffect, frozen=True):
    def describe(self, words: Words) -> str:
        return "An opponent has been chosen in secret."


def _pick_in_secret(ctx: Context) -> Play[list[int]]:
    ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose an opponent in secret")
    for seat in ctx.players(OPPONENTS):
        ask.add_entity("choose", seat, seat)
    ask.outlives = lambda: False
    return ask.pick(1, 1)


class _ChooseInSecret(Effect, frozen=True):
    note: _KeptSecret = _KeptSecret()

    def run(self, ctx: Context) -> Play[None]:
        for seat in (yield from _pick_in_secret(ctx)):
            start_effect(ctx, self.note, "source_leaves", {_SECRET: seat})

    def describe(self, words: Words) -> str:
        return "choose an opponent in secret"


class _RevealTheSecret(CostPart, frozen=True):
    verb: ClassVar[str] = "reveal"

    def _seats(self, ctx: Context) -> tuple[int, ...]:
        notes = (note for _, note in ctx.game.standing(_KeptSecret))
        own = (
            each.values[_SECRET]
            for each in notes
            if (each.source.id, each.controller) == (ctx.source.id, ctx.controller)
        )
        return tuple(each for each in own if isinstance(each, int))

    def payable(self, ctx: Context) -> bool:
        return bool(self._seats(ctx))

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        ctx.values[_REVEALED.name] = seats = self._seats(ctx)
        for seat in seats:
            ctx.game.emit(ev.ChoiceMade(ctx.controller, "opponent", ctx.game.state.players[seat].name, ctx.game.cause))
        yield from ()

    def describe(self, words: Words) -> str:
        return "reveal whom you chose"


_prey = target(CREATURE & AttackingYou())
_pounce = If(Matches(_prey, ControlledBy(_REVEALED)), exile(_prey), trailing=True)
one_off(
    "Stalking Leonin",
    "71f392448c2c 16447b099faf",
    when(Enters(), _ChooseInSecret()),
    Activated(_pounce, cost(_RevealTheSecret()), only_once=True),
)


class _ChosenAsItEnters(AsThisEnters, frozen=True):
    note: _KeptSecret = _KeptSecret()

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        game, seats = ctx.game, (yield from _pick_in_secret(ctx))

        def keep(permanent: GameObject) -> None:
            for seat in seats if permanent.zone == "battlefield" else ():
                its = Context(game, permanent, ctx.controller, {_SECRET: seat})
                game.emit(ev.EffectStarted(its.as_ongoing(self.note, "source_leaves")))

        proposal.afterwards.append(keep)

    def describe(self, words: Words) -> str:
        return f"As {words.itself} enters, choose an opponent in secret."


_guarded = told(
    "you and target permanent you control have protection from that player until end of turn",
    Lasting(YouHaveProtection(ControlledBy(THAT_PLAYER)), "end_of_turn", _REVEALED),
    until_end_of_turn(target(PERMANENT & YOURS), ProtectionFromPlayers(_REVEALED)),
)
one_off(
    "Guardian Archon",
    "c1c9aeb31552 4dbb77de5004",
    _ChosenAsItEnters(),
    Activated(_guarded, cost(_RevealTheSecret()), only_once=True),
)
