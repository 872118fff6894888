"""How a spell is described by what it targets."""

from tests.server.cards.oracle.inventing import compiled


def test_either_of_two_targets_is_enough():
    card = compiled("Counter target spell or ability that targets you or a Crab you control.", "Instant")
    assert "targets you or a Crab you control" in card.printed.faces[0].text
