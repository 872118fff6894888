from functools import cache
from pathlib import Path

import pytest

from events import Audience, Decision, GameState, Option, Player, apply
from events.prompts import label, prompt
from events.views import view_state
from events.vocabulary import DecisionOpened
from server.scenarios import read_file, run
from server.scenarios.reading import read_text

SCENARIOS = Path(__file__).parents[1] / "scenarios"
TABLE = GameState(players=[Player(0, "Ann", 20, hand_size=7), Player(1, "Bo", 20)])


def words(state, decision):
    return (prompt(state, decision), *(label(state, decision, option) for option in decision.options))


def opened(scenario):
    state = GameState()
    for event in (each for batch in run(scenario).batches for each in batch):
        apply(state, event)
        if isinstance(event, DecisionOpened):
            yield state, event.decision


def decisions(*files):
    for scenario in (each for file in files for each in read_file(SCENARIOS / f"{file}.yaml")):
        yield from opened(scenario)


@cache
def all_words(file):
    return {words(state, decision) for state, decision in decisions(file)}


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        (
            "rulings/08-one-chance",
            (
                "You may cast Staggershock from exile without paying its mana cost.",
                "Don't cast",
                "Cast Staggershock from exile without paying its mana cost",
            ),
        ),
        ("rulings/06-does-not-resolve", ("Staggershock: choose any target.", "You", "B", "Grizzly Bears (B's, 2/2)")),
        ("rulings/06-does-not-resolve", ("Respond to Staggershock, or pass.", "Pass")),
        ("rulings/16-copies", ("Twincast: choose new targets for the copy of Shock?", "No", "Yes")),
        ("rulings/07-buyback", ("Searing Touch: pay buyback?", "Don't pay", "Pay {4}")),
        (
            "rebound-cards/sight-beyond-sight",
            ("Sight Beyond Sight: choose 1 to put into your hand.", "Forest", "Shock"),
        ),
    ],
)
def test_real_decisions_read_plainly(file, expected):
    assert expected in all_words(file)


def test_the_whole_state_gives_the_words_that_the_seats_view_gives():
    files = ("named-cards/sen-triplets", "named-cards/commandeer", "rebound-cards/terramorph", "named-cards/madness")
    for state, decision in decisions(*files):
        assert words(state, decision) == words(view_state(state, Audience.of_seat(decision.seat)), decision)


def test_a_mulligan():
    decision = Decision(1, 0, "mulligan", (Option("keep", "keep"), Option("mulligan", "mulligan")))
    assert words(TABLE, decision) == ("Keep these 7 cards, or take a mulligan?", "Keep", "Take a mulligan")


def test_another_seats_decision_says_only_who_is_awaited():
    assert prompt(TABLE, Decision(1, 1)) == "Waiting for Bo."


def test_a_players_name_is_left_as_they_wrote_it():
    state = GameState(players=[Player(0, "Ann", 20), Player(1, "bo", 20)])
    assert words(state, Decision(1, 0, "starting_player", (Option("seat1", "start", (1,)),)))[1] == "bo"


def test_an_unknown_kind_still_reads():
    decision = Decision(1, 0, "coin_call", (Option("h", "call", value="heads"), Option("t", "give_up")), card="Fog")
    assert words(TABLE, decision) == ("Fog: choose 1 (coin call).", "Heads", "Give up")


ASKING = """
title: A spell asks
cards:
  - {{name: Whim, mana_cost: "{{0}}", type_line: Sorcery, oracle_text: "{text}"}}
players:
  A: {{battlefield: [Forest, Grizzly Bears, Gray Ogre], hand: [Whim, Island, Swamp], library: [Plains, Fog]}}
  B: {{}}
script:
  - {{by: A, cast: Whim}}
  - resolve: all
"""


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Put a land card from your hand onto the battlefield.", "choose 1 to put onto the battlefield."),
        ("Return a creature you control to its owner's hand.", "choose 1 to return to hand."),
        ("Put a +1/+1 counter on a creature you control.", "choose 1 to put counters on."),
        ("Untap up to two lands.", "choose up to 1 to untap."),
        ("Look at the top two cards of your library. Reveal a land card from among them.", "choose 1 to reveal."),
        ("Create a Food token or a Treasure token.", "choose what happens."),
        (
            "As an additional cost to cast this spell, you may sacrifice a creature.\\nDraw a card.",
            "pay its additional cost?",
        ),
    ],
)
def test_a_choice_says_what_it_is_for(text, asked):
    (scenario,) = read_text(ASKING.format(text=text))
    assert f"Whim: {asked}" in [prompt(state, decision) for state, decision in opened(scenario)]
