"""The greedy bot at a table of Commander."""

import pytest

from server.bots import GreedyBot
from tests.server.bots.positions import picked

TALRAND = "Talrand, Sky Summoner"


def test_it_casts_its_commander_before_a_dearer_spell():
    (play,) = picked(
        GreedyBot(),
        f"""
format: commander
players:
  A: {{command: ["{TALRAND}"], hand: [Serra Angel], battlefield: [3 Island, 3 Plains]}}
  B: {{}}
script: []
""",
    )
    assert play.card == TALRAND


@pytest.mark.parametrize(
    ("b", "c", "victim"),
    [
        ("{battlefield: [Serra Angel]}", "{}", 2),
        ("{battlefield: [5 Island], life: 40}", "{life: 4}", 2),
        ("{}", "{battlefield: [9 Island]}", 2),
        ("{battlefield: [9 Island]}", "{}", 1),
    ],
    ids=["the undefended", "whoever it can finish", "the leader", "the leader in another seat"],
)
def test_it_attacks(b, c, victim):
    text = f"""
format: commander
players: {{A: {{battlefield: [2 Gray Ogre]}}, B: {b}, C: {c}}}
script: [{{until: {{turn: 1, step: declare_attackers}}}}]
"""
    assert [option.objects[1] for option in picked(GreedyBot(), text)] == [victim] * 2


def test_it_keeps_a_blocker_home_against_a_lethal_attack_back():
    text = """
players: {A: {life: 2, battlefield: [2 Gray Ogre]}, B: {}, C: {battlefield: [{card: Gray Ogre, tapped: true}]}}
script: [{until: {turn: 1, step: declare_attackers}}]
"""
    assert len(picked(GreedyBot(), text)) == 1


def test_its_dead_commander_goes_to_the_command_zone():
    text = f"""
format: commander
players:
  A: {{hand: [Shock], battlefield: [Mountain]}}
  B: {{battlefield: [{{card: "{TALRAND}", commander: true}}]}}
script: [{{by: A, cast: Shock, targets: ["{TALRAND}"]}}, {{resolve: 1}}]
"""
    assert [option.action for option in picked(GreedyBot(), text)] == ["accept"]
