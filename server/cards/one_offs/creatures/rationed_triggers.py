"""Creatures that give others a triggered ability of which there are only so many uses."""

from typing import Final

from server.cards.notation.building import static
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.piles import Reveal, TopCards
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.filters import CARD, CREATURE, LAND, THIS, YOURS, Kind
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import YOU, Remembered
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.given_uses import ByInstance, RationedByGiver
from server.cards.notation.triggers.status import BecomesTarget
from server.cards.notation.values.conditions import Matches
from server.cards.one_offs.index import one_off

_TOP: Final = Remembered("top")
_INSIGHT: Final = RationedByGiver(
    steps(
        Keeping(Reveal(TopCards(YOU)), _TOP.name),
        If(Matches(_TOP, LAND & CARD), Put(_TOP, "battlefield", under=YOU), Put(_TOP, "hand")),
    ),
    ByInstance(BecomesTarget(THIS, Kind(("card", "copy", "ability"), "spell or ability"))),
    times=2,
)
one_off("Nadu, Winged Wisdom", "5d9884cb5900", static(Each(CREATURE & YOURS), grant(_INSIGHT)))
