"""What happened to players this turn, and how far their life has fallen."""

from server.cards.notation.multiplayer.this_turn import AttackedByThis, OpponentsHit
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.references import EACH_ONE, EACH_PLAYER
from server.cards.notation.values.amounts import LifeOf
from server.cards.notation.values.conditions import Compares, ForSomePlayer
from server.cards.notation.values.measures import Half
from server.cards.notation.values.players import StartingLife
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import named_player

meanings("term", {"the number of opponents (that|who) were dealt combat damage this turn": OpponentsHit()})
meanings("countable", {"opponent (that|who) was dealt combat damage this turn": OpponentsHit()})
rule("players", "each player <self> attacked this turn")(lambda _, itself: named_player(AttackedByThis(), plural=True))
meanings(
    "fact",
    {
        "a player's life total is less than or equal to half their starting life total": ForSomePlayer(
            EACH_PLAYER, Compares(LifeOf(EACH_ONE), Limit("<=", Half(StartingLife(), False)))
        )
    },
)
