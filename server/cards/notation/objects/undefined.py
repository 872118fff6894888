"""701.9c: a card that was discarded into a library, unseen, has no characteristics."""

from typing import Final

# The `rule` of such a move.
UNDEFINED: Final = "701.9c"
_UNUSED_IDS: Final = 2**40


def undefined_id(card: int) -> int:
    """An id that no object has, so that the card can be counted and nothing can be learned of it."""
    return _UNUSED_IDS + card


def is_undefined(entity: int) -> bool:
    return entity >= _UNUSED_IDS
