"""603.4: the "if" of a trigger is checked again on resolution, by last known information if need be."""

import pytest

from server.cards.oracle import Unsupported
from tests.server.cards.oracle.inventing import compiled, told


def test_a_status_that_is_forgotten_on_leaving_is_refused():
    with pytest.raises(Unsupported):
        compiled("Whenever you gain life, if this creature is attacking, scry 3.", "Creature — Crab")


def test_a_status_that_is_remembered_is_accepted():
    assert "is tapped" in told("Whenever you gain life, if this creature is tapped, scry 3.", "Creature — Crab")
