import pytest

from events import Decision, Option
from events.values import DeckEntry
from server.bots import GreedyBot
from tests.server.bots.positions import asked

MULLIGAN = Decision(1, 0, "mulligan", (Option("keep", "keep"), Option("mulligan", "mulligan")))


def opening(lands, *, seats=2, taken=0, in_deck=24):
    hand = ["Forest"] * lands + ["Serra Angel"] + ["Gray Ogre"] * (6 - lands)
    others = "".join(f", {name}: {{}}" for name in "BCD"[: seats - 1])
    view, _ = asked(f"players: {{A: {{hand: {hand}, graveyard: [Forest]}}{others}}}\nscript: []")
    view.turn, view.players[0].mulligans = 0, taken
    view.players[0].deck = (DeckEntry("Forest", in_deck), DeckEntry("Gray Ogre", 60 - in_deck))
    return view


@pytest.mark.parametrize(
    ("terms", "kept"),
    [
        ({}, [2, 3, 4, 5]),
        ({"taken": 1}, [1, 2, 3, 4, 5, 6]),
        ({"taken": 2}, [0, 1, 2, 3, 4, 5, 6]),
        ({"in_deck": 14}, [1, 2, 3, 4, 5]),
        ({"in_deck": 4}, [0, 1, 2, 3, 4, 5, 6]),
        ({"seats": 4}, [3, 4, 5]),
        ({"seats": 4, "taken": 1}, [2, 3, 4, 5]),
    ],
    ids=str,
)
def test_the_lands_that_it_keeps_depend_on_its_deck_and_on_what_another_hand_would_cost(terms, kept):
    assert [n for n in range(7) if GreedyBot().choose(opening(n, **terms), MULLIGAN) == ["keep"]] == kept


@pytest.mark.parametrize(("lands", "card"), [(2, "Serra Angel"), (3, "Serra Angel"), (5, "Forest")])
def test_it_puts_back_a_spare_land_or_its_dearest_spell(lands, card):
    view = opening(lands, taken=1)
    options = tuple(Option(str(each), "bottom", (each,)) for each in view.players[0].hand)
    (choice,) = GreedyBot().choose(view, Decision(1, 0, "choose", options, default=(options[0].id,)))
    assert view.objects[int(choice)].card == card
