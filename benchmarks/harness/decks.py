from itertools import product
from pathlib import Path
from typing import Final

from server.cards.starters import STARTERS

OGRES_FILE: Final = Path(__file__).parents[1] / "ogres.txt"
OGRES: Final = OGRES_FILE.read_text()

Pairings = list[tuple[str, str]]
OGRE_MIRROR: Final[Pairings] = [(OGRES, OGRES)]
STARTER_PAIRINGS: Final[Pairings] = list(product(STARTERS.values(), STARTERS.values()))
