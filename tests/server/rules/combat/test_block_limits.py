import random
from itertools import combinations

import pytest

from events.values import Block
from server.rules.combat.block_limits import Attacker, Blocker, BlockLimits


def random_limits(dice):
    attackers = {
        each: Attacker("attacker", *dice.choice([(1, None), (1, 1), (2, None), (3, None)]), dice.choice([0, 0, 1]))
        for each in range(10, 13)
    }
    blockers = {
        each: Blocker("blocker", dice.choice([1, 1, 2]), dice.random() < 0.3, dice.choice([0, 0, 1, 2]))
        for each in range(20, 20 + dice.randint(1, 4))
    }
    pairs = {a: {b: dice.choice([0, 0, 0, 1]) for b in blockers if dice.random() < 0.7} for a in attackers}
    return BlockLimits(attackers, blockers, pairs)


@pytest.mark.parametrize("seed", range(5))
def test_the_best_declaration_is_legal_and_no_other_obeys_more_requirements(seed):
    dice = random.Random(seed)
    for _ in range(60):
        limits = random_limits(dice)
        pairs = [Block(b, a) for a, able in limits.pairs.items() for b in able]
        every = (blocks for size in range(len(pairs) + 1) for blocks in combinations(pairs, size))
        most = max(limits.obeyed(blocks) for blocks in every if limits.broken_restriction(blocks) is None)
        best = limits.best()
        assert limits.broken_restriction(best) is None
        assert limits.obeyed(best) == most


def test_a_crowd_that_must_block_a_crowd_with_menace_is_paired_off():
    attackers = {each: Attacker("attacker", 2, None, 0) for each in range(10, 22)}
    blockers = {each: Blocker("blocker", 1, False, 1) for each in range(30, 45)}
    limits = BlockLimits(attackers, blockers, {a: dict.fromkeys(blockers, 0) for a in attackers})
    best = limits.best()
    assert limits.broken_restriction(best) is None
    assert len(best) == len(blockers)
