"""Cards in other languages, as the browser asks for them."""

from server.cards.imported.records import Language, Translation

__all__ = ["Language", "Translation"]
