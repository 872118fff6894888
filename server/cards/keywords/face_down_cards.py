"""708.2a, 406.3a: what face-down objects are. The same few stand for every card, so their keys give nothing away."""

from typing import Final

from events.values import Traits
from server.cards.keywords.foretell import CastForetold
from server.cards.keywords.ward import ward
from server.rules.core.model.card import Card, Face
from server.rules.core.model.copying import FACE_DOWN_CARD, FACE_DOWN_CREATURE, FACE_DOWN_WITH_WARD, FORETOLD_CARD

_CREATURE: Final = Traits(FACE_DOWN_CREATURE, types=("Creature",), power=2, toughness=2)

FACE_DOWN_CARDS: Final = {
    name: Card(name, (face,))
    for name, face in {
        FACE_DOWN_CREATURE: Face(_CREATURE),
        FACE_DOWN_WITH_WARD: Face(_CREATURE, (ward("{2}"),)),
        FACE_DOWN_CARD: Face(Traits(FACE_DOWN_CARD)),
        FORETOLD_CARD: Face(Traits(FORETOLD_CARD), (CastForetold(),)),
    }.items()
}
