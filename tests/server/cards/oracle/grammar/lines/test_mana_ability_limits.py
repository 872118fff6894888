"""Mana abilities that are refused, since the rules keep no record of their use."""

import pytest

from server.cards.oracle import Unsupported
from tests.server.cards.oracle.inventing import compiled


def test_only_an_ability_that_uses_the_stack_can_count_its_activations():
    limit = "If this ability has been activated nine or more times this turn, you lose 9 life."
    compiled(f"{{9}}: You gain 1 life. {limit}", "Artifact")
    with pytest.raises(Unsupported):
        compiled(f"{{9}}: Add {{W}}. {limit}", "Artifact")
