"""Hands that are put aside face down."""

from typing import Final

from server.cards.notation.building import activated, when
from server.cards.notation.costs.permanent_costs import SacrificeSelf
from server.cards.notation.effects.binding import Keeping, Later, Picked, Picking
from server.cards.notation.effects.faces.turning import LookAtFaces
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.library_position import PutInLibrary
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.piles import TopCards
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.references import EACH_PLAYER, YOU, Remembered
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.notation.values.amounts import HowMany
from server.cards.one_offs.index import one_off
from server.rules.core.model.costs import Cost

_ASIDE: Final = Remembered("aside", "those exiled cards")

_NEW_HANDS = steps(
    Keeping(Put(Each(CARD, "hand"), "exile", face_down=True), _ASIDE.name),
    DrawCards(7, EACH_PLAYER),
    Later((), when(BeginningOfNext("end", EACH_PLAYER), Discard(ANY_NUMBER, EACH_PLAYER), Put(_ASIDE, "hand"))),
)
_JAR = activated(Cost(tap=True, parts=(SacrificeSelf(),)), _NEW_HANDS)
one_off("Memory Jar", "a10aa678f38c", _JAR)
one_off("Magus of the Jar", "2309e85fe3cb", _JAR)

_SOME = Picked("some", Each(CARD, "hand", YOU), ANY_NUMBER, up_to=True)
one_off(
    "Scroll Rack",
    "a6ee7f190a83",
    activated(
        Cost("{1}", tap=True),
        Picking(_SOME, Keeping(Put(_SOME, "exile", face_down=True), _ASIDE.name), "exile"),
        Put(TopCards(YOU, HowMany(_ASIDE)), "hand"),
        LookAtFaces(_ASIDE),
        PutInLibrary(_ASIDE, (0,), YOU, "in any order"),
    ),
)
