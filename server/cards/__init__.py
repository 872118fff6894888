"""Cards: the ability notation, the keywords, the built-in pool, the Oracle compiler and decklists."""

from typing import Final

from server.cards.by_hand.faces import stand_in
from server.cards.by_hand.holders import holder_named
from server.cards.keywords.face_down_cards import FACE_DOWN_CARDS
from server.cards.oracle import compile_by_hand, compile_carried
from server.cards.pool import POOL
from server.rules.core.catalogue import ByHand, Catalogue

CATALOGUE: Final = Catalogue(
    lambda name: POOL.get(name) or FACE_DOWN_CARDS.get(name) or holder_named(name),
    compile_carried,
    by_hand=ByHand(compile_by_hand, stand_in),
)
