"""104.3: "whenever a player loses the game"."""

from server.cards.notation.multiplayer.losing import APlayerLoses
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS
from server.cards.oracle.parser.patterns import meanings

meanings(
    "event",
    {"a player loses the game": (APlayerLoses(EACH_PLAYER),), "an opponent loses the game": (APlayerLoses(OPPONENTS),)},
)
