"""113.6n: "a deck can have any number of cards named ~". The deck check reads it, and it does nothing in a game."""

from server.cards.oracle.parser.patterns import rule

rule("static", "a deck can have (any number of|up to <spelled>) cards named ~")(lambda *_: ())
