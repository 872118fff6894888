"""702.75: hideaway."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.faces.turning import LooksAtWhatItExiles
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.piles import LookAt, Remaining, TopCards, Within
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.references import YOU, Remembered
from server.cards.notation.triggers.zone_changes import Enters
from server.rules.core.model.abilities import Keyword

_SEEN: Final = Remembered("seen", "them")


def hideaway(count: int) -> Keyword:
    one = Picked("hidden", Within(CARD, "library", these=_SEEN))
    hiding = when(
        Enters(),
        Keeping(LookAt(TopCards(YOU, count)), _SEEN.name),
        Picking(one, Put(one, "exile", linked=True, face_down=True, seen_by=YOU), "exile"),
        PutInLibrary(Remaining(_SEEN), (BOTTOM,), YOU, "in a random order"),
    )
    return Keyword("hideaway", (hiding, LooksAtWhatItExiles()), str(count))
