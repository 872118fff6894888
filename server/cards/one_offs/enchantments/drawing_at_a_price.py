"""Enchantments that make the players' draws hurt."""

from server.cards.notation.building import when
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.library import Mill
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.references import EACH_PLAYER, MOVED, THE_PLAYER, YOU
from server.cards.notation.replacements.instead import Instead
from server.cards.notation.replacements.would import ITS_PLAYER, Only, PastTheDrawForTheTurn, PlayerWould
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.amounts import HandSize, HowMany
from server.cards.notation.values.conditions import Both, Compares, TurnOf, Untrue
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told

one_off(
    "Chains of Mephistopheles",
    "826d5928b1a4",
    Instead(
        Only(PlayerWould(EACH_PLAYER, "draw a card"), PastTheDrawForTheTurn()),
        told(
            "that player discards a card. If they did, they draw a card, and if not they mill one",
            Discard(who=ITS_PLAYER),
            If(Compares(HowMany(MOVED), Limit(">=", 1)), DrawCards(who=ITS_PLAYER), Mill(1, ITS_PLAYER)),
        ),
    ),
)
one_off(
    "Fevered Visions",
    "5493c26fea8e",
    when(
        BeginningOf("end", EACH_PLAYER, True),
        DrawCards(who=THE_PLAYER),
        If(Both(Untrue(TurnOf(YOU)), Compares(HandSize(THE_PLAYER), Limit(">=", 4))), DealDamage(2, THE_PLAYER)),
    ),
)
