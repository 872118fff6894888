"""Parts of a card's meaning that its description must not leave out."""

import pytest

from tests.server.cards.oracle.inventing import compiled, told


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


def test_either_of_two_targets_is_enough():
    card = compiled("Counter target spell or ability that targets you or a Crab you control.", "Instant")
    assert "targets you or a Crab you control" in card.printed.faces[0].text


def test_the_hand_that_is_discarded_is_the_payers():
    text = told("Destroy target Crab unless its controller discards their hand.")
    assert text.endswith("unless its controller discards their hand.")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Crabs don't untap during their controllers' untap steps.",
            "don't untap during their controllers' untap steps.",
        ),
        (
            "{2}: Target Crab doesn't untap during its controller's next untap step.",
            "doesn't untap during its controller's next untap step.",
        ),
    ],
)
def test_the_step_is_named_once(text, words):
    assert told(text, "Enchantment").endswith(words)
