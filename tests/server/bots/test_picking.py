"""The greedy bot's votes and piles."""

from server.bots import GreedyBot
from tests.server.bots.positions import picked


def casting(text, more=""):
    return f"""
cards: [{{name: Call, mana_cost: "{{0}}", type_line: Sorcery, oracle_text: "{text}"}}]
players:
  A: {{hand: [Call], library: [Forest, Shock, Serra Angel]}}
  B: {{battlefield: [Gray Ogre, Serra Angel]}}
script: [{{by: A, cast: Call}}, {{resolve: 1}}{more}]
"""


def test_it_votes_to_be_rid_of_an_opponent_s_best_permanent():
    text = (
        "Starting with you, each player votes for a nonland permanent you don't control. "
        "Exile each permanent with the most votes or tied for most votes."
    )
    assert [option.card for option in picked(GreedyBot(), casting(text))] == ["Serra Angel"]


def test_it_makes_even_piles_and_takes_the_greater():
    text = (
        "Reveal the top three cards of your library. An opponent separates those cards into two piles. "
        "Put one pile into your hand and the other into your graveyard."
    )
    assert len(picked(GreedyBot(), casting(text))) == 2
    (pile,) = picked(GreedyBot(), casting(text, ", {by: B, choose: [Serra Angel]}"))
    assert pile.text == "Pile 2: Forest; Shock"
