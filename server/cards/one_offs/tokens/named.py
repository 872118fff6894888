"""111.4, 111.11: tokens with names of their own, and tokens whose abilities name a card."""

from collections.abc import Iterator
from typing import Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.evergreen import HASTE
from server.cards.notation.building import activated, face, loyalty, named_token, static, taps_for, token, when
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.tokens import CreateTokens, PredefinedToken
from server.cards.notation.objects.filters import CARD, CREATURE, PERMANENT, YOURS, Subtype
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.qualities import Named, OwnedBy
from server.cards.notation.objects.references import EACH_PLAYER, IT, MOVED, SELF, THE_PLAYER, YOU, Host
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import DefineStats, SetStats
from server.cards.notation.statics.types_and_colors import AddTypes, EveryCreatureType
from server.cards.notation.triggers.combined import OneOrMore
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies, Enters, PutIntoGraveyard
from server.cards.notation.values.amounts import Plus
from server.cards.notation.values.measures import Kinds
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.words import Words

_tuktuk = named_token("Tuktuk the Returned", "", "Legendary Artifact Creature — Goblin Golem", "5/5")
one_off("Tuktuk the Explorer", "e65ca3ba3545", when(Dies(), CreateTokens(_tuktuk)))
_kobolds = named_token("Kobolds of Kher Keep", "R", "Creature — Kobold", "0/1")
one_off("Kher Keep", "25c3aa917557", activated(cost("{1}{R}", TAP), CreateTokens(_kobolds)))

_types = Kinds("card types", Each(CARD, "graveyard"))
_goyf = face("Tarmogoyf", "{1}{G}", "Creature — Lhurgoyf", "0/0", static(SELF, DefineStats(_types, Plus(_types, 1))))
_TARMOGOYF: Final = CreateTokens(PredefinedToken("Tarmogoyf", (_goyf,), "token"))
one_off(
    "Tarmogoyf Nest", "8341c8537aba", static(Host("enchanted land"), grant(activated(cost("{1}{G}", TAP), _TARMOGOYF)))
)


class _BuriedAlive(PutIntoGraveyard, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        if event.origin != "battlefield":
            yield from super().occurrences(ctx, event)

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)} but the battlefield"


one_off(
    "Disa the Restless",
    "8283891b2f6f",
    when(_BuriedAlive(Subtype("Lhurgoyf") & PERMANENT & CARD & OwnedBy(YOU)), Put(IT, "battlefield", yours=True)),
)
one_off(
    "Disa the Restless",
    "eafc3bfc36b4",
    when(OneOrMore(DealsDamage(CREATURE & YOURS, True, EACH_PLAYER), (THE_PLAYER.name,)), _TARMOGOYF),
)

_awaken = until_end_of_turn(SELF, AddTypes(("Creature",)), SetStats(2, 2), EveryCreatureType())
_vault = face("Mutavault", "", "Land", taps_for("C"), activated("{1}", _awaken))
one_off(
    "Mutable Explorer",
    "6c5f7f62bbd1",
    when(Enters(), CreateTokens(PredefinedToken("Mutavault", (_vault,), "token"), tapped=True)),
)

_wolf = token("BG", "Creature — Wolf", "2/2", when(Dies(), AddCounters(Each(Subtype("Garruk") & YOURS), "loyalty")))
one_off("Garruk, Cursed Huntsman", "addb89f59579", loyalty(0, CreateTokens(_wolf, 2)))

_rekindle = when(
    BeginningOf("upkeep"),
    SacrificeIt(SELF),
    Put(target(in_your_graveyard(Named("Rekindling Phoenix"))), "battlefield"),
    until_end_of_turn(MOVED, grant(HASTE)),
)
one_off(
    "Rekindling Phoenix",
    "891e3e59a0be",
    when(Dies(), CreateTokens(token("R", "Creature — Elemental", "0/1", _rekindle))),
)
