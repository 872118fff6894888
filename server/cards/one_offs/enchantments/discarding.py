"""Enchantments that answer a discard."""

from server.cards.notation.building import when
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.optional import May
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.references import YOU
from server.cards.notation.triggers.players import MadeToDiscard
from server.cards.one_offs.index import one_off

one_off("Spiritual Focus", "5507cfc26941", when(MadeToDiscard(YOU, CARD), GainsLife(2), May(DrawCards())))
