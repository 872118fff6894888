"""Permanents that exile cards as lands enter."""

from server.cards.notation.building import when
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.exile import ExiledWithThis, MayPlay
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.piles import TopCards, Within
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, LAND, YOURS
from server.cards.notation.objects.references import MOVED, OPPONENTS, YOU, Remembered
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count, HowMany
from server.cards.notation.values.conditions import Compares
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told

_stored = Remembered("stored")
one_off(
    "Valakut Exploration",
    "6db52649521b 0c56a02ccc8a",
    when(
        Enters(LAND & YOURS),
        Keeping(Put(TopCards(YOU), "exile", linked=True), _stored.name),
        Lasting(MayPlay(True), "", _stored),
    ),
    when(
        BeginningOf("end"),
        Put(ExiledWithThis(), "graveyard"),
        told("~ deals that much damage to each opponent", DealDamage(HowMany(MOVED), OPPONENTS)),
        only_if=Compares(Count(Within(CARD, "exile", these=ExiledWithThis())), Limit(">=", 1)),
    ),
)
