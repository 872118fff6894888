"""Spells that look through the top of a library for a card."""

from typing import Final

from server.cards.notation.building import spell, when
from server.cards.notation.effects.binding import DefinedX, Defining, Keeping, Picked, Picking, Reflexive, WhenYouDo
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.library import DigUntil
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.moves import Put, PutTogether, to_hand
from server.cards.notation.effects.piles import LookAt, Remaining, TopCards, Within
from server.cards.notation.effects.sequencing import If, OneOf, steps
from server.cards.notation.objects.filters import CARD, LAND
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import FOUND, YOU, Remembered
from server.cards.notation.objects.targets import any_target
from server.cards.notation.values.amounts import ManaValueOf, X, times
from server.cards.notation.values.conditions import Matches
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.model.parts import Effect

_seen = Remembered("seen", "them")
_NONLAND: Final = ~LAND & CARD


def _dig(wanted: Filter) -> Effect:
    return Keeping(DigUntil(YOU, "reveal", wanted), _seen.name)


one_off(
    "Erratic Explosion",
    "421b499a99ed",
    spell(
        _dig(_NONLAND),
        DealDamage(ManaValueOf(FOUND), any_target()),
        PutInLibrary(_seen, (BOTTOM,), YOU, "in any order"),
    ),
)

_rest_away = PutInLibrary(Remaining(_seen, FOUND.name), (BOTTOM,), YOU, "in a random order")
one_off(
    "Abundant Harvest", "dc4062488861", spell(OneOf((_dig(LAND & CARD), _dig(_NONLAND))), to_hand(FOUND), _rest_away)
)

_value = DefinedX("found value", ManaValueOf(FOUND))
_bury = PutInLibrary(_seen, (BOTTOM,), YOU, "in a random order")
_blast = Reflexive((), when(WhenYouDo(), DealDamage(_value, any_target())))
one_off(
    "Calibrated Blast",
    "459f9d9f5766",
    spell(
        _dig(_NONLAND),
        told(
            "put them on the bottom of your library in a random order. When a nonland card is revealed this way,"
            " ~ deals damage equal to its mana value to any target",
            If(Matches(FOUND, CARD), Defining(steps(_bury, _blast), _value), _bury),
        ),
    ),
)

_kept = Picked("kept", Within(CARD, "library", these=_seen), X)
one_off(
    "Stargaze",
    "c0cc34588c11",
    spell(
        Keeping(LookAt(TopCards(YOU, times(2, X))), _seen.name),
        PutTogether((Picking(_kept, to_hand(_kept), "take"), Put(Remaining(_seen, _kept.name), "graveyard"))),
        LosesLife(X),
    ),
)
