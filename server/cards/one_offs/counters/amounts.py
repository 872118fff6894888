"""Cards that work out how many counters to put, or what to do by their number."""

from functools import partial

from events.values import Attack
from server.cards.keywords.evergreen import INDESTRUCTIBLE
from server.cards.notation.building import loyalty, spell, static, when
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Lasting, until_end_of_turn
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.permanents import TransformThis
from server.cards.notation.effects.players.in_turn import OpponentsOf
from server.cards.notation.effects.repeating.for_each import ForEach
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    CARD,
    CREATURE,
    LAND,
    OTHER,
    PERMANENT,
    THIS,
    YOURS,
    ControlledBy,
    WithCounters,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    IT,
    IT_BEFORE,
    OPPONENTS,
    SACRIFICED,
    SELF,
    THE_AFFECTED,
    OwnerOf,
    Remembered,
)
from server.cards.notation.objects.relations import WithAnyCounter
from server.cards.notation.objects.targets import target
from server.cards.notation.replacements.damage import Prevent, WhichDamage
from server.cards.notation.replacements.entering import Manner, SpellEnters, WillEnter
from server.cards.notation.statics.attack_costs import PaysToAttack
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost, SetStats
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.combined import OneOrMore
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.milling import Mills
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies
from server.cards.notation.values.amounts import Count, CountersOn, Plus, PowerOf, X, times
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.costs_paid import TimesPaid
from server.cards.notation.values.measures import PoisonOf
from server.cards.notation.values.tallies import AllCountersOn
from server.cards.notation.values.this_way import ThisWay
from server.cards.notation.words.english import agreeing, counted
from server.cards.one_offs.index import one_off
from server.rules.actions.counters import put_counters
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Effect, Number
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, afresh
from server.rules.core.subtypes import LAND_TYPES
from server.rules.effects.state_triggers import WhenItIsSo


class _AsToughAgain(Effect, frozen=True):
    among: Each

    def run(self, ctx: Context) -> Play[None]:
        for each, count in [(each.id, ctx.game.traits(each).toughness) for each in ctx.objects(self.among)]:
            yield from put_counters(ctx, each, PLUS_ONE, count)

    def describe(self, words: Words) -> str:
        return f"each {self.among.phrase(words)} gets as many +1/+1 counters as it has toughness"


one_off("Canopy Gargantuan", "15391e7d99f1", when(BeginningOf("upkeep"), _AsToughAgain(Each(OTHER & CREATURE & YOURS))))
one_off(
    "Strength of the Tajuru",
    "07312ce879c7",
    spell(AddCounters(target(CREATURE, count=Plus(1, TimesPaid("multikicker"))), PLUS_ONE, X)),
)


class _ShareOut(Effect, frozen=True):
    """608.2d: without targets, so as it resolves."""

    total: Number
    among: Each

    def run(self, ctx: Context) -> Play[None]:
        for each, count in (yield from afresh(ctx.game, partial(self._shares, ctx))).items():
            yield from put_counters(ctx, each, PLUS_ONE, count)

    def _shares(self, ctx: Context) -> Play[dict[int, int]]:
        ask: Ask[int] = Ask(ctx.game, ctx.controller, "divide", ctx.source, "+1/+1 counters")
        for each in (among := self.among.select(ctx)):
            ask.add_entity("counters", each, each)
        total = ctx.count(self.total) if among else 0
        return ask.divide(total, [(each, total) for each in among[:1] if total])

    def describe(self, words: Words) -> str:
        return f"share out {counted(self.total, '+1/+1 counter', words)} among {self.among.phrase(words, plural=True)}"


one_off(
    "Vastwood Hydra", "8b4371e21892", when(Dies(), May(_ShareOut(CountersOn(SELF, PLUS_ONE), Each(CREATURE & YOURS))))
)


_abuse = CountersOn(SELF, "-1/-1")
one_off(
    "Oft-Nabbed Goat",
    "0f8837196b97",
    when(
        Dies(),
        DrawCards(_abuse, OwnerOf(SELF)),
        LosesLife(_abuse, OpponentsOf(OwnerOf(SELF))),
        only_if=Compares(_abuse, Limit(">=", 1)),
    ),
)

_victim = Remembered("victim", "that player")
_sickness = times(-1, PoisonOf(_victim))
one_off(
    "Phyresis Outbreak",
    "19b4d078469b",
    spell(
        AddCounters(OPPONENTS, "poison"),
        ForEach(
            OPPONENTS, _victim, until_end_of_turn(Each(CREATURE & ControlledBy(_victim)), Boost(_sickness, _sickness))
        ),
    ),
)

one_off(
    "Marcus, Mutant Mayor",
    "61780170f3ea",
    when(
        DealsDamage(CREATURE & YOURS, True, EACH_PLAYER),
        If(Matches(IT, WithCounters(PLUS_ONE)), DrawCards(), AddCounters(IT, PLUS_ONE)),
    ),
)

_loyalty = CountersOn(SELF, "loyalty")
one_off(
    "Gideon, Champion of Justice",
    "f0a9cadf97ab",
    loyalty(
        0,
        until_end_of_turn(
            SELF, AddTypes(("Creature",), ("Human", "Soldier")), SetStats(_loyalty, _loyalty), grant(INDESTRUCTIBLE)
        ),
        Lasting(Prevent(WhichDamage(to=THE_AFFECTED)), "end_of_turn", SELF),
    ),
)
one_off("Garruk Relentless", "b22a4ef354d0", when(WhenItIsSo(Compares(_loyalty, Limit("<=", 2))), TransformThis()))


class _PaysForItsCounters(PaysToAttack, frozen=True):
    def generic(self, ctx: Context, attack: Attack) -> int | None:
        return super().generic(ctx.with_values({IT.name: (attack.attacker,)}), attack)


one_off(
    "Nils, Discipline Enforcer",
    "aa8ea4469b35",
    _PaysForItsCounters(CREATURE & WithAnyCounter(), AllCountersOn(IT), planeswalkers=True),
)


class _EveryLandType(AddTypes, frozen=True):
    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('have', plural)} every land type too"


one_off(
    "Omo, Queen of Vesuva",
    "e848b345e809",
    static(Each(LAND & WithCounters("everything")), _EveryLandType((), tuple(sorted(LAND_TYPES)))),
)


_meal = SpellEnters(
    Manner(counter=PLUS_ONE, count=times(2, Count(ThisWay(PERMANENT, these=SACRIFICED, verb="sacrificed"))))
)
one_off(
    "Gluttonous Hellkite",
    "3a63068ae76f",
    Triggered(steps(Sacrifice(CREATURE, EACH_PLAYER, X), WillEnter(SELF, _meal)), Casts(THIS), zone="stack"),
)


class _AreMilled(OneOrMore, frozen=True):
    def describe(self, words: Words) -> str:
        return "whenever one or more nonland cards are milled"


_milled = Count(ThisWay(~LAND & CARD, these=IT_BEFORE, verb="milled"))
one_off(
    "The Wise Mothman",
    "d9ac7f7c3490",
    when(
        _AreMilled(Mills(EACH_PLAYER, ~LAND & CARD)), AddCounters(target(CREATURE, count=_milled, up_to=True), PLUS_ONE)
    ),
)

_quarry = target(CREATURE)
one_off(
    "Garruk Relentless", "fba3cb1dd95e", loyalty(0, DealDamage(3, _quarry), DealDamage(PowerOf(_quarry), SELF, _quarry))
)
