"""Sagas that keep a card in exile."""

from typing import Final

from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Compares
from server.cards.one_offs.index import one_off
from server.rules.actions.card_types.sagas import Chapter
from server.rules.core.model.abilities import Triggered

_EXILED: Final = ExiledWithThis()
_CREATURE_CARD: Final = Within(CREATURE & CARD, "exile", these=_EXILED)
_OFFER = If(Compares(Count(_CREATURE_CARD), Limit(">=", 1)), May(Put(_CREATURE_CARD, "battlefield", yours=True)))
one_off("The Creation of Avacyn", "5f1ebd732b52", Triggered(steps(_OFFER, Put(_EXILED, "hand")), Chapter((3,))))
