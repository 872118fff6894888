"""Planeswalkers that trade one card for others."""

from server.cards.notation.building import loyalty
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.this_way import ThisWay
from server.cards.one_offs.index import one_off

_was_a_creature = Compares(Count(ThisWay(CREATURE & CARD, verb="discarded")), Limit(">=", 1))
one_off(
    "Lukka, Wayward Bonder", "ad60e3b50c0a", loyalty(1, May(Discard(), If(_was_a_creature, DrawCards(2), DrawCards())))
)
