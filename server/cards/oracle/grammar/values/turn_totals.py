"""What the costs of spells ask about this turn."""

from __future__ import annotations

from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.references import EACH_ONE, OPPONENTS, YOU
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.earlier import CardsMovedThisTurn
from server.cards.notation.values.history import CardsThisTurn, ForSomeSeat
from server.cards.notation.values.turn_totals import (
    AttackersThisTurn,
    NoncombatDamageThisTurn,
    SearchedOwnLibrary,
)
from server.cards.oracle.parser.patterns import meanings, rule

# 702.29a: a card that is cycled is discarded.
meanings("countable", {"card you've cycled or discarded this turn": CardsThisTurn(YOU, "discard")})
meanings("countable", {"creature that attacked this turn": AttackersThisTurn()})
meanings(
    "term",
    {
        "the number of creatures that attacked this turn": AttackersThisTurn(),
        "the total amount of noncombat damage dealt to your opponents this turn": NoncombatDamageThisTurn(OPPONENTS),
    },
)
meanings("fact", {"an opponent searched their library this turn": ForSomeSeat(OPPONENTS, SearchedOwnLibrary(EACH_ONE))})
rule("fact", "an opponent had <hand_size> put into their graveyard from anywhere this turn")(
    lambda _, limit: ForSomeSeat(OPPONENTS, Compares(CardsMovedThisTurn(CARD, EACH_ONE), limit))
)
