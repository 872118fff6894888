import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from server.simulation.environment import DEFAULT, DONE, FIRST_OPTION, env

# PettingZoo keeps a list of its own games that may have an action mask, and warns of any other.
pytestmark = pytest.mark.filterwarnings("ignore:Observation")
QUICK = ["20 Mountain\n20 Shock", "20 Forest\n20 Grizzly Bears"]


@pytest.mark.parametrize("decks", [QUICK, [*QUICK, "encore"]], ids=len)
def test_it_passes_pettingzoo_s_api_test(decks):
    api_test(env(decks, decisions=150), num_cycles=200)


def test_it_passes_pettingzoo_s_seed_test():
    seed_test(lambda: env(QUICK), num_cycles=60)


def test_the_winner_gets_1_and_the_loser_minus_1():
    table, rewards = env(["40 Forest", "41 Island"]), {}
    table.reset(seed=1)
    for agent in table.agent_iter():
        _, rewards[agent], terminated, _, _ = table.last(observe=False)
        table.step(None if terminated else DEFAULT)
    assert rewards == {"player_0": -1, "player_1": 1}


def test_an_observation_has_nothing_of_another_seat_s_cards():
    table = env(QUICK)
    table.reset(seed=1)
    table.step(DEFAULT)
    agent, seat = table.agent_selection, table.game.decision.seat
    before = [table.observe(each)["observation"] for each in (agent, f"player_{1 - seat}")]
    table.unwrapped.game = table.game.redeal(seat, 5)
    assert np.array_equal(table.observe(agent)["observation"], before[0])
    assert not np.array_equal(table.observe(f"player_{1 - seat}")["observation"], before[1])


def test_several_options_are_picked_one_action_at_a_time_and_a_masked_action_is_refused():
    table = env(QUICK, render_mode="ansi")
    table.reset(seed=1)
    while table.game.decision.min < 2:
        table.step(FIRST_OPTION + 1 if table.game.decision.kind == "mulligan" else DEFAULT)
    asked = table.game.decision
    assert "to put on the bottom" in table.render()
    table.step(FIRST_OPTION)
    assert list(table.last()[0]["action_mask"][:4]) == [1, 0, 0, 1]
    for action in (DONE, FIRST_OPTION, -1, 10_000):
        with pytest.raises(ValueError, match="mask"):
            table.step(action)
    assert table.game.decision == asked
    table.step(FIRST_OPTION + 1)
    assert table.game.view(asked.seat).players[asked.seat].hand_size == 5
