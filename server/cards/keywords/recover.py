"""702.59: recover."""

from __future__ import annotations

from server.cards.keywords.priced import priced
from server.cards.notation.effects.moves import exile, to_hand
from server.cards.notation.effects.optional import MayPay
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import SELF, YOU
from server.cards.notation.triggers.zone_changes import Dies
from server.rules.core.model.abilities import Keyword, Triggered
from server.rules.core.model.costs import Cost


def recover(price: Cost) -> Keyword:
    offer = MayPay(price, to_hand(SELF), exile(SELF))
    return priced("recover", price, Triggered(offer, Dies(CREATURE & OwnedBy(YOU)), zone="graveyard"))
