"""Creatures that reveal cards, or have players discard and sacrifice."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.costs.card_costs import DiscardCost
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.binding import Keeping, Picked, Picking, Reflexive, WhenYouDo
from server.cards.notation.effects.choices.together import OneOfEach
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.moves import Destroy, Put, exile, to_hand
from server.cards.notation.effects.optional import Attempt, MayPay
from server.cards.notation.effects.piles import Remaining, Reveal, TopCards, Within
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    CARD,
    CREATURE,
    LAND,
    OPPOSING,
    OTHER,
    PERMANENT,
    THIS,
    Type,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Besides, Measuring
from server.cards.notation.objects.references import EACH_PLAYER, SELF, YOU, Remembered
from server.cards.notation.objects.targets import target, target_opponent
from server.cards.notation.statics.modifications import Grant
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters, Leaves
from server.cards.notation.values.amounts import ManaValueOf
from server.cards.notation.values.costs_paid import DISCARDED
from server.cards.notation.values.history import WasCast
from server.cards.one_offs.index import one_off
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.characteristics import PERMANENT_TYPES

_CARD_TYPES: Final = sorted(PERMANENT_TYPES | {"Instant", "Kindred", "Sorcery"})
_seen = Remembered("seen", "those cards")
_each_type = OneOfEach(tuple(Type(name) & CARD for name in _CARD_TYPES))
_taken = Picked("taken", Within(CARD, "library", these=_seen), len(_CARD_TYPES), up_to=True, jointly=_each_type)
one_off(
    "Atraxa, Grand Unifier",
    "2128f4c5d5e3",
    when(
        Enters(),
        Keeping(Reveal(TopCards(YOU, 10)), _seen.name),
        Picking(_taken, to_hand(_taken), "take"),
        PutInLibrary(Remaining(_seen, _taken.name), (BOTTOM,), YOU, "in a random order"),
    ),
)

_sacrificed = Remembered("gone", "those")
one_off(
    "Bringer of the Last Gift",
    "21076fe4cfec",
    when(
        Enters(),
        Keeping(SacrificeIt(Each(OTHER & CREATURE), EACH_PLAYER), _sacrificed.name),
        Put(Each(CREATURE & CARD & Besides(_sacrificed), "graveyard"), "battlefield"),
        only_if=WasCast(),
    ),
)

_no_dearer = Measuring("mana value", Limit("<=", ManaValueOf(DISCARDED)))
_destroying = when(WhenYouDo(), Destroy(target(~LAND & PERMANENT & OPPOSING & _no_dearer)))
one_off(
    "Argentum Masticore",
    "38652b68731e",
    when(BeginningOf("upkeep"), MayPay(cost(DiscardCost(CARD)), Reflexive((), _destroying), SacrificeIt(SELF))),
)

_stolen = target(~CREATURE & ~LAND & PERMANENT & OPPOSING & Measuring("mana value", Limit("<=", 4)), up_to=True)
_amends = Grant((when(Leaves(), DrawCards(1, target_opponent())),))
one_off(
    "Thief of Existence",
    "827cd7de1fa3",
    Triggered(Attempt(exile(_stolen), modify(SELF, _amends, until="")), Casts(THIS), zone="stack"),
)
