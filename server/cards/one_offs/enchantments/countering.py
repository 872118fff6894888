"""Enchantments that counter spells."""

from server.cards.notation.building import when
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Reveal, TopCards
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.stack import CounterIt
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import SPELL
from server.cards.notation.objects.references import IT, OPPONENTS, YOU, Remembered
from server.cards.notation.triggers.players import Casts
from server.cards.notation.values.amounts import ManaValueOf
from server.cards.notation.values.measures import Measures
from server.cards.one_offs.index import one_off

_SPELL = Remembered(IT.name, "that spell")
_SHOWN = Remembered("shown", "the revealed card")
_alike = Measures(ManaValueOf(_SHOWN), Limit("==", ManaValueOf(_SPELL)), _SHOWN)
one_off(
    "Counterbalance",
    "d2c51eb0b89e",
    when(Casts(SPELL, OPPONENTS), May(Keeping(Reveal(TopCards(YOU)), _SHOWN.name), If(_alike, CounterIt(_SPELL)))),
)
