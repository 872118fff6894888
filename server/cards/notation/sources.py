"""609.7: descriptions of a source of damage."""

from typing import Final

from server.cards.notation.filters import Kind

ANY_SOURCE: Final = Kind(("card", "token", "copy", "emblem"), "source")
