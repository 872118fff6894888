"""113.6n: "a deck can have any number of cards named ~"."""

from server.cards.notation.statics.deck_limits import DeckLimit
from server.cards.oracle.parser.patterns import rule

rule("static", "a deck can have (any number of|up to <spelled>) cards named ~")(lambda _, most=None: (DeckLimit(most),))
