"""Cards: the ability notation, the keywords, the built-in pool, the Oracle compiler and decklists."""

from typing import Final

from server.cards.keywords.face_down_cards import FACE_DOWN_CARDS
from server.cards.oracle import compile_carried
from server.cards.pool import POOL
from server.rules.core.catalogue import Catalogue

CATALOGUE: Final = Catalogue(lambda name: POOL.get(name) or FACE_DOWN_CARDS.get(name), compile_carried)
