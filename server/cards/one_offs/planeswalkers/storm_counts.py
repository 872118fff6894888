"""Planeswalkers that go by the spells cast this turn."""

from server.cards.notation.building import loyalty
from server.cards.notation.costs.cost_changes import TheyCost
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.objects.filters import INSTANT, SORCERY, SPELL, YOURS
from server.cards.notation.objects.references import YOU
from server.cards.notation.replacements.entering import EntersWithCounters
from server.cards.notation.values.history import SpellsThisTurn
from server.cards.one_offs.index import one_off

_CHEAPER = TheyCost(amount=1, sign=-1, filter=(INSTANT | SORCERY) & SPELL & YOURS)
one_off("Ral, Leyline Prodigy", "ef346f97e4d6", EntersWithCounters("loyalty", SpellsThisTurn(YOU, INSTANT | SORCERY)))
one_off("Ral, Leyline Prodigy", "be5bda70c705", loyalty(1, Lasting(_CHEAPER, "your_next_turn")))
