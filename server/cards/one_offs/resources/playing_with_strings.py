"""Permissions to play a card that leave something behind once it is played."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from events.state import GameObject
from server.cards.notation.building import when
from server.cards.notation.casting.permissions import MayPlayFrom
from server.cards.notation.casting.terms import CastTerms
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.piles import TopCards
from server.cards.notation.effects.players.naming_players import NamePlayer
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    CARD,
    LAND,
    PERMANENT,
    SPELL,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import (
    IT,
    MOVED,
    OPPONENTS,
    THE_AFFECTED,
    YOU,
    OwnerOf,
    Remembered,
)
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies
from server.cards.notation.values.amounts import ManaValueOf
from server.cards.notation.values.conditions import TurnOf
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous, Triggered
from server.rules.core.model.rule_changes import Permit
from server.rules.core.model.words import Words
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.effects.triggers import trigger
from server.rules.effects.unlogged_triggers import Happening


class _MayPlayThen(MayPlayFrom, frozen=True, kw_only=True):
    """What is played is `THE_AFFECTED` for `then`, which lasts, or else triggers."""

    then: Continuous | Triggered

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        return [replace(each, by=ctx, after=partial(self._follow, ctx, each)) for each in super().permits(ctx, seat)]

    def _follow(self, ctx: Context, permit: Permit, played: GameObject) -> None:
        if permit.after is not None:
            permit.after(played)
        if isinstance(self.then, Continuous):
            start_effect(ctx, self.then, "", {AFFECTED: (played.id,)})
        elif played.zone == "stack":
            trigger(ctx, self.then, {AFFECTED: (played.id,)})

    def describe(self, words: Words) -> str:
        permission, words.affected = super().describe(words), "what is played this way"
        return f"{permission} {self.then.describe(words)}"


_small = PERMANENT & SPELL & Measuring("mana value", Limit("<=", 3))
_last_rites = Continuous(THE_AFFECTED, (grant(when(Dies(), exile(IT), GainsLife(2))),))
one_off(
    "Serra Paragon",
    "096979182ed1",
    _MayPlayThen(
        Each(CARD, "graveyard", YOU), _small, LAND, uses="once each turn", only_if=TurnOf(YOU), then=_last_rites
    ),
)

_victim = Remembered("victim", "that player")
_toll = when(Happening("cast it this way"), LosesLife(ManaValueOf(THE_AFFECTED), OwnerOf(THE_AFFECTED)))
one_off(
    "The Ruinous Powers",
    "2cde21cd850b",
    when(
        BeginningOf("upkeep"),
        NamePlayer(_victim.name, OPPONENTS, at_random=True),
        exile(TopCards(_victim)),
        told(
            "you may play it this turn, with mana of any color. When you cast it this way, its owner loses"
            " life equal to its mana value",
            Lasting(
                _MayPlayThen(THE_AFFECTED, lands=LAND, terms=CastTerms(any_mana="color"), then=_toll),
                "end_of_turn",
                MOVED,
            ),
        ),
    ),
)
