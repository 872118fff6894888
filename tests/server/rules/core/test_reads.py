"""What a node declares that it reads. `test_caches.py` holds the declarations to be true."""

import pytest

from server.cards.notation.objects.filters import ABILITY, CREATURE, INSTANT
from server.cards.notation.objects.groups import Each, spells
from server.cards.notation.objects.qualities import WithKeyword
from server.cards.notation.statics.stats import Boost
from server.cards.notation.values.amounts import Count
from server.rules.core.model.reads import Sight


@pytest.mark.parametrize("base", [Each, Count])
def test_a_subclass_that_declares_nothing_may_read_anything(base):
    class Undeclared(base, frozen=True):
        pass

    assert base(CREATURE).sight < Undeclared(CREATURE).sight == Sight.ANYTHING


@pytest.mark.parametrize(
    ("node", "sight"),
    [
        (Each(CREATURE), Sight.OBJECT),
        (Each(CREATURE & WithKeyword("flying")), Sight.ABILITIES),
        (Boost(Count(Each(CREATURE)), 0), Sight.BOARD),
        (spells(INSTANT), Sight.OBJECT),
        (Count(spells(INSTANT)), Sight.STATE),
        (Each(ABILITY, "stack"), Sight.STATE),
    ],
)
def test_a_node_reads_what_the_nodes_under_it_do(node, sight):
    assert node.whole_sight == sight
