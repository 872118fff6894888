"""The compiler from Oracle text to the ability notation. A card compiles whole or not at all."""

from server.cards.oracle.compiling import Unsupported, compile_card, compile_carried

__all__ = ["Unsupported", "compile_card", "compile_carried"]
