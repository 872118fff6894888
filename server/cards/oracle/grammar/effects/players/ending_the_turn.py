"""724.1: ending the turn."""

from server.cards.notation.effects.players.ending_the_turn import EndTheTurn
from server.cards.oracle.parser.patterns import meanings

meanings("action", {"end the turn": EndTheTurn()})
