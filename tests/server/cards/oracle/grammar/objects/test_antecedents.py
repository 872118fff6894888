"""Words that would stand for the wrong object, each beside a text like it that is safe."""

import pytest

from server.cards.oracle import Unsupported
from tests.server.cards.oracle.inventing import compiled

CRAB = "Creature — Crab"
HAND = "Target opponent reveals their hand. You choose a Crab card from it"


@pytest.mark.parametrize(
    ("refused", "accepted", "type_line"),
    [
        (
            "Crabs get +0/+8 until end of turn. If it's your turn, those Crabs get +0/+9 until end of turn instead.",
            "Crabs get +0/+8 until end of turn. If it's your turn, those Crabs get +0/+9 until end of turn.",
            "Instant",
        ),
        (
            f"{HAND}, then choose a Crab card from their graveyard. Exile the chosen cards.",
            f"{HAND}. Exile the chosen card.",
            "Sorcery",
        ),
        (
            "Whenever a Crab deals damage to a creature, that Crab deals 9 damage to that creature's controller.",
            "Whenever a Crab deals damage to a creature, that creature's controller loses 9 life.",
            CRAB,
        ),
        (
            "Destroy target Gate. Its controller sacrifices another Gate of their choice.",
            "Destroy target Gate. Its controller sacrifices a Gate of their choice.",
            "Sorcery",
        ),
        (
            "Exile nine cards from your graveyard. If you can't, you lose 9 life.",
            "Exile a card from your graveyard. If you can't, you lose 9 life.",
            "Sorcery",
        ),
        (
            "Exile target Crab card from a graveyard. You gain life equal to that card's power.",
            "Exile target Crab card from a graveyard. You gain life equal to that card's mana value.",
            "Sorcery",
        ),
    ],
)
def test_words_that_would_be_misread_are_refused(refused, accepted, type_line):
    compiled(accepted, type_line)
    with pytest.raises(Unsupported):
        compiled(refused, type_line)
