"""Which games keep their layers up to date object by object. `test_caches.py` holds them to the full working."""

import pytest

from server.rules.layers import full
from server.scenarios import run
from server.scenarios.reading import read_text

SCENARIO = """
title: A creature enters beside one more effect
cards:
  - {{name: Totem, mana_cost: "{{0}}", type_line: Enchantment, oracle_text: '{text}'}}
players:
  A: {{battlefield: [Totem, Glorious Anthem, Kird Ape, Sol Ring, 3 Forest], hand: [Grizzly Bears]}}
  B: {{battlefield: [Serra Angel]}}
script:
  - {{by: A, cast: Grizzly Bears}}
  - resolve: all
  - expect: {{A: {{stats: {{{stats}}}}}}}
"""


@pytest.mark.parametrize(
    ("text", "stats", "plain"),
    [
        ("All creatures lose all abilities.", "Kird Ape: 2/2", True),
        ("All lands are 1/1 creatures that are still lands.", "Forest#1: 2/2", True),
        ("Untapped creatures you control get +0/+2.", "Grizzly Bears: 3/5", True),
        ("As long as you have no cards in hand, creatures you control get +1/+0.", "Kird Ape: 4/4", True),
        ("Creatures without flying get +1/+0.", "Grizzly Bears: 4/3", True),
        ("Creatures you control have forestwalk.", "Grizzly Bears: 3/3", True),
        ("Creatures with power 3 or greater can''t block.", "Grizzly Bears: 3/3", True),
        ("Creatures with flying have vigilance.", "Grizzly Bears: 3/3", False),
    ],
)
def test_every_object_is_worked_out_only_if_an_effect_reads_its_own_layer(monkeypatch, text, stats, plain):
    compute, calls = full.compute, []
    monkeypatch.setattr(full, "compute", lambda *arguments: calls.append(1) or compute(*arguments))
    outcome = run(*read_text(SCENARIO.format(text=text, stats=stats)))
    assert outcome.failure is None, outcome.report()
    assert (not calls) == plain
