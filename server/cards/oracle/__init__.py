"""The compiler from Oracle text to the ability notation. A card compiles whole or not at all."""

from server.cards.oracle.compiling import compile_by_hand, compile_card, compile_carried
from server.cards.oracle.unsupported import Unsupported

__all__ = ["Unsupported", "compile_by_hand", "compile_card", "compile_carried"]
