"""Words that are about an Aura's host, or about a spell that is no longer one."""

import pytest

from server.cards.oracle import Unsupported
from tests.server.cards.oracle.inventing import compiled


def test_other_creatures_on_an_aura_are_refused():
    compiled("Enchant creature\nCreatures you control get -2/-0.", "Enchantment — Aura")
    with pytest.raises(Unsupported):
        compiled("Enchant creature\nOther creatures you control get -2/-0.", "Enchantment — Aura")


def test_the_size_of_a_countered_spell_is_refused():
    compiled("Counter target creature spell. You gain life equal to that spell's mana value.", "Instant")
    with pytest.raises(Unsupported):
        compiled("Counter target creature spell. You gain life equal to that spell's toughness.", "Instant")


def test_other_creatures_in_a_granted_ability_are_clear():
    compiled(
        'Equipped creature has "{T}: Other creatures you control get +2/+0 until end of turn."', "Artifact — Equipment"
    )
