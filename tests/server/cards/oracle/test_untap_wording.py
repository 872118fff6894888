"""A permanent that does not untap can still be untapped, so its description names the step."""

import pytest

from tests.server.cards.oracle.inventing import told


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
