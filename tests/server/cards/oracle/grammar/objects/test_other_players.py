"""Which of the other players a text means, and how that is told."""

import pytest

from server.cards.oracle import Unsupported
from tests.server.cards.oracle.inventing import compiled, told


def test_each_other_player_is_refused_once_a_player_has_been_named():
    assert "each opponent" in told("Whenever you cast a red spell, each other player mills a card.", "Enchantment")
    with pytest.raises(Unsupported):
        compiled("Whenever a player casts a red spell, each other player mills a card.", "Enchantment")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("You gain 1 life for each Crab your opponents control.", "Crab your opponents control"),
        ("If an opponent controls two or more Crabs, draw a card.", "an opponent controls two or more Crabs"),
        ("Tap target Crab an opponent controls.", "Crab an opponent controls"),
    ],
)
def test_all_opponents_together_are_told_apart_from_one(text, words):
    assert words in told(text)
