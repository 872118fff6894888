"""Removal of single permanents, whose target another player chooses or whose fate has a sequel."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.coins_and_dice import FlipCoins, FlipWas
from server.cards.keywords.phasing import PhaseOut
from server.cards.notation.building import activated, loyalty, when
from server.cards.notation.costs.ability_costs import ability_of
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.binding import Later
from server.cards.notation.effects.choices.search import WasIn
from server.cards.notation.effects.damage import Fight
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import Destroy, Put
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tapping import Tap
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    LAND,
    OPPOSING,
    OTHER,
    PERMANENT,
    PLANESWALKER,
    YOURS,
    ControlledBy,
    Subtype,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.likeness import Shares
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    IT_BEFORE,
    OPPONENTS,
    THE_PLAYER,
    ControllerOf,
    Remembered,
    Together,
)
from server.cards.notation.objects.targets import Targeted, target, target_player
from server.cards.notation.triggers.steps import BeginningOf, BeginningOfNext
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.notation.values.amounts import Count, ToughnessOf
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.this_way import ThisWay
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Triggered
from server.rules.core.model.parts import LeftTo, Selector, Trigger
from server.rules.core.model.words import Words
from server.rules.stack.targeting import TARGET_CHOOSER


class _ChosenBy(Targeted, frozen=True, kw_only=True):
    who: Selector

    def chooser(self, ctx: Context) -> int:
        return next(iter(self.who.select(ctx)), ctx.controller)

    def describe(self, words: Words) -> str:
        again = self in words.mentioned
        return super().describe(words) + " (of that player's choice)" * (not again)


def _abyss() -> Triggered:
    victim = _ChosenBy(Each(~ARTIFACT & CREATURE & ControlledBy(THE_PLAYER)), who=THE_PLAYER)
    return when(BeginningOf("upkeep", EACH_PLAYER, of_a_player=True), Destroy(victim, regenerable=False))


one_off("The Abyss", "3f5df97e0bef", _abyss())
one_off("Magus of the Abyss", "3f5df97e0bef", _abyss())

_theirs = target(CREATURE & OPPOSING)
_answer = _ChosenBy(Each(CREATURE), who=ControllerOf(_theirs))
one_off(
    "Mogg Assassin",
    "05420ef4d0cb",
    activated(
        TAP,
        told(
            "you target a creature an opponent controls, and that opponent targets a creature. Flip a coin."
            " If you win, destroy the first, and if you lose, the second",
            FlipCoins(),
            If(FlipWas("won"), Destroy(_theirs), Destroy(_answer)),
        ),
    ),
)


class _OfTheirOwnChoice(Targeted, frozen=True):
    left_to: ClassVar[LeftTo] = "its controller"

    def describe(self, words: Words) -> str:
        again = self in words.mentioned
        return super().describe(words) + " (an opponent picks one of theirs)" * (not again)


class _OfTheChooser(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.controller in (ctx.bound(TARGET_CHOOSER) or ctx.players(OPPONENTS))

    def describe(self, words: Words) -> str:
        return "an opponent controls"


_gladiator, _challenger = target(CREATURE & YOURS), _OfTheirOwnChoice(Each(CREATURE & _OfTheChooser()))
one_off(
    "Magus of the Arena",
    "33960c8f7c7a",
    activated(cost("{3}", TAP), Tap(Together((_gladiator, _challenger))), Fight(_gladiator, _challenger)),
)

_prey = target(OTHER & CREATURE)
_was_destroyed = Compares(Count(ThisWay(CREATURE, verb="destroyed", as_they_were=True)), Limit(">=", 1))
one_off(
    "Noxious Gearhulk",
    "f5b28024bb0a",
    when(Enters(), May(steps(Destroy(_prey), If(_was_destroyed, GainsLife(ToughnessOf(_prey)))))),
)

one_off(
    "Sorin, Lord of Innistrad",
    "bef95f6afe8b",
    loyalty(
        -6,
        Destroy(target(CREATURE | (OTHER & PLANESWALKER), count=3, up_to=True)),
        told(
            "put the cards that reach a graveyard this way onto the battlefield under your control",
            Put(Within(CARD & WasIn("graveyard"), "graveyard"), "battlefield", yours=True),
        ),
    ),
)

_in_kind = Sacrifice(PERMANENT & Shares("card type", IT_BEFORE), OPPONENTS)
one_off(
    "Martyr's Bond", "1ffff3a05a33", when(Dies(), _in_kind), when(Dies(OTHER & ~LAND & PERMANENT & YOURS), _in_kind)
)

_walkers, _kept = target(OTHER & PLANESWALKER & YOURS, count=2, up_to=True), Remembered("kept", "them")
one_off(
    "Vronos, Masked Inquisitor",
    "ef4fa6b2d0c1",
    loyalty(1, Later(((_walkers, _kept),), when(BeginningOfNext("end", EACH_PLAYER), PhaseOut(_kept)))),
)


class _Champions(Trigger, frozen=True):
    """702.72c: a card is marked as exiled with the source, by its champion ability."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        game = ctx.game
        cause, was = game.state.find(game.cause or 0), game.state.find(event.object or 0)
        if cause is None or was is None or cause.source != ctx.source.id or event.reason != "exile":
            return
        keywords = (each for each in game.traits(ctx.source).abilities if isinstance(each, Keyword))
        by_champion = any(each.name == "champion" and ability_of(game, cause) in each.parts for each in keywords)
        if by_champion and Subtype("Faerie").matches(ctx, was):
            yield {}

    def describe(self, words: Words) -> str:
        return f"when {words.itself} champions a Faerie"


one_off("Mistbind Clique", "d58cea7b80e6", when(_Champions(), Tap(Each(LAND & ControlledBy(target_player())))))
