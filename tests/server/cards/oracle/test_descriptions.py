"""Parts of a card's meaning that its description must not leave out."""

import pytest

from tests.server.cards.oracle.inventing import told


@pytest.mark.parametrize(
    ("text", "type_line", "words"),
    [
        ("Tap up to X target Crabs.", "Instant", "up to X target Crabs"),
        ("As long as this card is in your graveyard, Crabs have haste.", "Enchantment", "works from your graveyard"),
        ("Target player chooses nine cards from their hand and exiles them.", "Sorcery", "target player's hand"),
        ("You may have target Crab get +9/+0 until end of turn.", "Instant", "may have target Crab get"),
        ("Exile all Crab cards from all graveyards.", "Instant", "Crab cards from all graveyards"),
        ("Tap each Crab that's not historic.", "Instant", "nonlegendary, nonartifact, non-Saga Crabs"),
    ],
)
def test_the_description_tells_it(text, type_line, words):
    assert words in told(text, type_line, "{X}{R}")
