"""Legends that lead a deck in pairs, and planeswalkers that can be commanders."""

from typing import Final

from server.cards.keywords.attachments import enchant
from server.cards.keywords.coins_and_dice import FlipCoins, FlipWas
from server.cards.keywords.evergreen import TRAMPLE
from server.cards.keywords.roles import CreateRole
from server.cards.keywords.umbra_armor import UMBRA_ARMOR
from server.cards.notation.building import face, loyalty, static, token, when
from server.cards.notation.casting.permissions import MayPlayFrom
from server.cards.notation.casting.terms import CastTerms
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.costs.cost_changes import NextCosts, ThisCosts
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.mana_costs import GenericMana
from server.cards.notation.costs.offsetting_costs import SacrificeToOffset
from server.cards.notation.effects.binding import Keeping, Picked, Picking, Reflexive, WhenDone, WhenYouDo
from server.cards.notation.effects.counters import PLUS_ONE, Distribute
from server.cards.notation.effects.damage import AnyNumberSharing
from server.cards.notation.effects.exile import ExileWhileHere
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.library import Mill
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.effects.piles import LookAt, Remaining, TopCards, Within
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.stack import CopySpell
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.multiplayer.fetch_counters import YouFetched
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    ENCHANTMENT,
    INSTANT,
    LAND,
    OTHER,
    PERMANENT,
    SORCERY,
    SPELL,
    YOURS,
    Subtype,
)
from server.cards.notation.objects.groups import ANY_NUMBER, Each, in_your_graveyard
from server.cards.notation.objects.references import (
    ENCHANTED_CREATURE,
    OPPONENTS,
    THAT_SPELL,
    THE_AFFECTED,
    YOU,
    Remembered,
)
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.combat_rules import Goaded
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count, PowerOf, times
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.history import GoneThisTurn
from server.cards.notation.values.players import HowManyPlayers
from server.cards.notation.values.this_way import ThisWay
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Triggered
from server.rules.core.model.card import Card
from server.rules.core.model.words import Words

one_off(
    "Dargo, the Shipwrecker",
    "2c2909717a2f",
    AlsoPay(cost(SacrificeToOffset(ARTIFACT | CREATURE, ANY_NUMBER, 2, up_to=True))),
    ThisCosts(times(2, GoneThisTurn((ARTIFACT | CREATURE) & YOURS, "were sacrificed")), -1),
)
one_off(
    "Krark, the Thumbless",
    "03cd00915eb8",
    when(
        Casts((INSTANT | SORCERY) & SPELL, YOU),
        FlipCoins(),
        If(FlipWas("lost"), to_hand(THAT_SPELL)),
        If(FlipWas("won"), CopySpell(THAT_SPELL)),
    ),
)

one_off(
    "Haldan, Avid Arcanist",
    "ce7d075cda25",
    MayPlayFrom(Each(CARD & YouFetched(), "exile"), ~CREATURE & SPELL, LAND, CastTerms(any_mana="color")),
)

_guest, _gone = Picked("guest", Each(OTHER & CREATURE & YOURS)), Remembered("gone", "the exiled creature")
_strength = PowerOf(_gone)
_shared = Distribute(AnyNumberSharing(Each(CREATURE), None, ANY_NUMBER, dividing=_strength), PLUS_ONE, _strength)
one_off(
    "Yannik, Scavenging Sentinel",
    "6daa8876e25d",
    when(
        Enters(),
        Picking(_guest, Keeping(ExileWhileHere(_guest), "exiled"), "exile"),
        WhenDone(
            Compares(
                Count(ThisWay(CREATURE, these=Remembered("exiled"), verb="exiled", as_they_were=True)), Limit(">=", 1)
            ),
            Reflexive(((_guest, _gone),), Triggered(_shared, WhenYouDo())),
        ),
    ),
)


class _LessForEachOpponent(GenericMana, frozen=True):
    def generic(self, ctx: Context) -> int:
        return -ctx.count(self.amount)

    def describe(self, words: Words) -> str:
        return "pay {1} less for each opponent you have"


_top, _hired = Remembered("top", "those cards"), Remembered("hired", "that card")
_recruit = Picked("recruit", Within(CREATURE & CARD, "library", these=_top), up_to=True)
_undaunted = CastTerms(extra=cost(_LessForEachOpponent(HowManyPlayers(OPPONENTS))))
one_off(
    "Durnan of the Yawning Portal",
    "7c479cfbe4a7",
    when(
        Attacks(),
        Keeping(LookAt(TopCards(YOU, 4)), _top.name),
        Picking(_recruit, Keeping(exile(_recruit), _hired.name), "exile"),
        PutInLibrary(Remaining(_top, _recruit.name), (BOTTOM,), YOU, "in any order"),
        Lasting(MayPlayFrom(THE_AFFECTED, terms=_undaunted), "", _hired),
    ),
)


def _named_token(name: str, colors: str, type_line: str, *abilities: Ability) -> Card:
    return Card(name, (face(name, "", type_line, *abilities, colors=colors),), "token")


class _CreateAura(CreateRole, frozen=True):
    def describe(self, words: Words) -> str:
        return f"create {self.phrase(words)}, attached to {self.host.describe(words)}"


_MASK: Final = _named_token("Mask", "W", "Enchantment — Aura", enchant(PERMANENT), UMBRA_ARMOR)
one_off("Estrid, the Masked", "b77e6efb6b62", loyalty(-1, _CreateAura(_MASK, host=target(OTHER & PERMANENT))))
one_off(
    "Estrid, the Masked",
    "a08fc06bbcf8",
    loyalty(
        -7,
        Mill(7),
        Put(in_your_graveyard(~Subtype("Aura") & ENCHANTMENT), "battlefield", yours=True),
        Put(in_your_graveyard(Subtype("Aura")), "battlefield", yours=True),
    ),
)

one_off("Jared Carthalion", "758db80f07af", loyalty(1, CreateTokens(token("WUBRG", "Creature — Kavu", "3/3", TRAMPLE))))
one_off(
    "Saheeli, the Gifted",
    "ed83553512c1",
    loyalty(1, Lasting(NextCosts(Count(Each(ARTIFACT & YOURS)), -1, filter=SPELL & YOURS), "end_of_turn")),
)

_BRAND: Final = static(ENCHANTED_CREATURE, Boost(2, 2), Goaded())
_MARK: Final = _named_token("Mark of the Rani", "R", "Enchantment — Aura", enchant(CREATURE), _BRAND)
one_off(
    "The Rani",
    "418db8b20eb1",
    *(when(event, _CreateAura(_MARK, host=target(OTHER & CREATURE))) for event in (Enters(), Attacks())),
)
