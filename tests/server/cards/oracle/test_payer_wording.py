"""A cost that another player pays does not speak of what is yours."""

from tests.server.cards.oracle.inventing import told


def test_the_hand_that_is_discarded_is_the_payers():
    text = told("Destroy target Crab unless its controller discards their hand.")
    assert text.endswith("unless its controller discards their hand.")
