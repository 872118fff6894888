"""Creatures that grow, or change their own or another's shape."""

from collections.abc import Callable
from typing import ClassVar

from msgspec.structs import replace

from events.values import Bound
from server.cards.keywords.evergreen import FIRST_STRIKE, FLYING, HEXPROOF, TRAMPLE
from server.cards.keywords.explore import Explore
from server.cards.keywords.predefined_tokens import Investigate
from server.cards.keywords.protection import protection
from server.cards.notation.building import activated, static, when
from server.cards.notation.costs.costs import TAP
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import modify, until_end_of_turn
from server.cards.notation.effects.optional import MayHave
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.repeating.for_each import Repeat
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    ENCHANTMENT,
    OPPOSING,
    OTHER,
    PERMANENT,
    YOURS,
    Kind,
    Subtype,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import ColorCount
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    IT,
    IT_BEFORE,
    OPPONENTS,
    SELF,
    THE_PLAYER,
    YOU,
    Together,
)
from server.cards.notation.objects.targets import target
from server.cards.notation.replacements.instead import Resize
from server.cards.notation.replacements.would import WouldGetCounters
from server.cards.notation.statics.combat_rules import AttacksOnlyIf, BlocksOnlyIf
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost, SetStats, StatsFromManaValue
from server.cards.notation.statics.types_and_colors import AddTypes, RemoveSupertype, SetCreatureTypes, TypeChange
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.notation.values.amounts import THAT_MUCH, Count, Plus, PowerOf, ToughnessOf, X
from server.cards.notation.values.conditions import Compares, Either, Matches
from server.cards.notation.values.measures import Half, Measures
from server.cards.notation.values.tallies import AllCountersOn
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Amount, Condition, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


def _greater(size: Callable[[Selector], Amount], other: Selector) -> Condition:
    return Measures(size(other), Limit(">", size(SELF)), other)


_grow = AddCounters(SELF, "+1/+1")
one_off(
    "Pelt Collector",
    "94e548eb56e0",
    when(Enters(OTHER & CREATURE & YOURS), _grow, only_if=_greater(PowerOf, IT)),
    when(Dies(OTHER & CREATURE & YOURS), _grow, only_if=_greater(PowerOf, IT_BEFORE)),
)
one_off(
    "Sharp-Eyed Rookie",
    "eb0deaca56a6",
    when(
        Enters(CREATURE & YOURS), _grow, Investigate(), only_if=Either(_greater(PowerOf, IT), _greater(ToughnessOf, IT))
    ),
)
one_off(
    "Eldrazi Mimic",
    "c38fc536d0c7",
    when(
        Enters(OTHER & ColorCount("colorless") & CREATURE & YOURS),
        MayHave(until_end_of_turn(SELF, SetStats(PowerOf(IT), ToughnessOf(IT)))),
    ),
)
one_off(
    "Figure of Destiny",
    "32582cd0f675",
    activated(
        "{R/W}" * 6,
        If(
            Matches(SELF, Subtype("Warrior")),
            modify(
                SELF,
                SetCreatureTypes(("Kithkin", "Spirit", "Warrior", "Avatar")),
                SetStats(8, 8),
                grant(FLYING, FIRST_STRIKE),
                until="",
            ),
        ),
    ),
)


class _NotHuman(TypeChange, frozen=True):
    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.subtypes = tuple(each for each in traits.subtypes if each != "Human")

    def predicate(self, words: Words, plural: bool) -> str:
        return "isn't a Human"


one_off(
    "Werewolf Pack Leader",
    "1fa3805cddd6",
    activated("{3}{G}", until_end_of_turn(SELF, SetStats(5, 3), grant(TRAMPLE), _NotHuman())),
)
one_off(
    "Zur, Eternal Schemer",
    "d3b7e83fef20",
    activated(
        "{1}{W}",
        modify(target(~Subtype("Aura") & ENCHANTMENT & YOURS), AddTypes(("Creature",)), StatsFromManaValue(), until=""),
    ),
)
one_off(
    "Aeve, Progenitor Ooze",
    "1db4339df449",
    static(SELF, RemoveSupertype("Legendary"), as_long_as=Matches(SELF, Kind(("token",), "token"))),
)

# Each of them is one of the Slivers that are counted.
_other_slivers = Plus(Count(Each(Subtype("Sliver"))), -1)
one_off(
    "Sliver Legion", "74242a6de32c", static(Each(Subtype("Sliver") & CREATURE), Boost(_other_slivers, _other_slivers))
)

# 702.70a
_poisonous = Keyword(
    "poisonous", (when(DealsDamage(combat=True, players=EACH_PLAYER), AddCounters(THE_PLAYER, "poison")),), "1"
)
one_off("Virulent Sliver", "f14123145e6e", static(Each(Subtype("Sliver") & CREATURE), grant(_poisonous)))


class _CountersAre(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    odd: bool

    def holds(self, ctx: Context) -> bool:
        return AllCountersOn(SELF).value(ctx) % 2 == self.odd

    def describe(self, words: Words) -> str:
        return f"{words.itself} has an {'odd' if self.odd else 'even'} number of counters on it"


one_off(
    "Sab-Sunen, Luxa Embodied",
    "cba0c92ea14b e2e4ca71d23c",
    static(SELF, AttacksOnlyIf(_CountersAre(False)), BlocksOnlyIf(_CountersAre(False))),
    when(BeginningOf("main1"), _grow, If(_CountersAre(True), DrawCards(2))),
)
one_off(
    "Vorinclex, Monstrous Raider",
    "1f0178db3304",
    Resize(WouldGetCounters(Together((Each(PERMANENT), EACH_PLAYER)), by=OPPONENTS), Half(THAT_MUCH, False)),
)

one_off(
    "Figure of Fable",
    "7eecf06863ed",
    activated(
        "{3}{G/W}{G/W}{G/W}",
        If(
            Matches(SELF, Subtype("Soldier")),
            modify(
                SELF,
                SetCreatureTypes(("Kithkin", "Avatar")),
                SetStats(7, 8),
                grant(replace(protection(OPPOSING), detail="from each of your opponents")),
                until="",
            ),
        ),
    ),
)
one_off(
    "Firedrinker Satyr", "48581c10a02a", activated("{1}{R}", until_end_of_turn(SELF, Boost(1, 0)), DealDamage(1, YOU))
)
one_off("Jadelight Spelunker", "421dfbea64ea", when(Enters(), Repeat(X, Explore(SELF))))
one_off(
    "Iron Spider, Stark Upgrade",
    "ad50f67e9755",
    activated(
        TAP,
        told(
            "put a +1/+1 counter on each artifact creature and/or Vehicle you control",
            AddCounters(Each(((ARTIFACT & CREATURE) | Subtype("Vehicle")) & YOURS), "+1/+1"),
        ),
    ),
)
one_off(
    "Veteran Survivor",
    "dabbc9387818",
    static(
        SELF,
        Boost(3, 3),
        grant(HEXPROOF),
        as_long_as=Compares(Count(Within(CARD, "exile", these=ExiledWithThis())), Limit(">=", 3)),
    ),
)
