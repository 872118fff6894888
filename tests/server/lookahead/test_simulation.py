import copy
import pickle

import pytest

from server.bots import RandomBot
from server.simulation import Simulation


def positions(decks=("encore", "time-and-again"), seed=1, most=200, **terms):
    """Random play, which stops at each decision."""
    game, bot = Simulation(decks, seed, **terms), RandomBot(seed)
    while (decision := game.decision) and decision.id <= most:
        yield game
        try:
            game.answer(bot.choose(game.state, decision))
        except ValueError:
            game.answer(decision.default)


def finish(game):
    while game.decision:
        game.answer(game.decision.default)
    return game


def test_a_seed_repeats_a_game_to_its_end():
    games = [finish(Simulation(["40 Forest", "41 Island"], seed)) for seed in (1, 1, 2)]
    assert games[0].state == games[1].state != games[2].state
    assert [game.winners for game in games] == [game.copy().winners for game in games] == [(1,)] * 3
    assert games[0].redeal(0, 1).decision is None
    with pytest.raises(ValueError, match="over"):
        games[0].answer([])


@pytest.mark.parametrize("twin_of", [Simulation.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_at_any_decision_is_the_same_game_and_plays_on_by_itself(twin_of):
    kinds = set()
    for game in positions(most=90):
        twin, before, decision = twin_of(game), game.state.copy(), game.decision
        assert (twin.decision, twin.state) == (decision, before)
        twin.answer(decision.default)
        assert game.state == before != twin.state
        kinds.add(decision.kind)
    assert kinds >= {"starting_player", "mulligan", "priority", "targets", "choose"}


def test_a_copy_that_was_left_alone_has_the_same_future():
    game = Simulation(["encore", "stampede"], 3)
    twin = game.copy()
    assert finish(game).state == finish(twin).state


@pytest.mark.parametrize("choice", [["nonsense"], [], ["seat0", "seat1"], "seat0", [0], 7, None, [["seat0"]]], ids=str)
def test_an_illegal_choice_changes_nothing(choice):
    game = Simulation(["encore", "stampede"])
    before = game.state.copy()
    with pytest.raises(ValueError, match=r"\w"):
        game.answer(choice)
    assert game.state == game.copy().state == before


def test_a_view_has_only_the_seat_s_own_cards_and_is_not_changed_by_later_play():
    game = Simulation(["encore", "stampede"])
    game.answer(game.decision.default)
    view = game.view(1)
    finish(game)
    assert {(each.zone, each.owner) for each in view.objects.values()} == {("hand", 1)}
    assert (len(view.objects), view.players[0].deck) == (7, ())


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Simulation(["encore"]), "2 to 6 decks"),
        (lambda: Simulation("ab"), "2 to 6 decks"),
        (lambda: Simulation(["encore", "40 Stagershock"]), "Stagershock"),
        (lambda: Simulation(["encore"] * 2, format="chess"), "chess"),
        (lambda: Simulation(["encore"] * 2).view(2), "seats are 0 to 1"),
        (lambda: Simulation(["encore"] * 2).redeal(-1), "seats are 0 to 1"),
    ],
)
def test_unusable_input_is_named(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()
