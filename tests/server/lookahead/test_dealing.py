import pickle
from collections import Counter

import pytest
from msgspec.structs import replace

from events import GameState
from server.cards import CATALOGUE
from server.cards.pool import POOL
from server.lookahead.followed_game import FollowedGame
from server.lookahead.guessed_cards import STAND_INS
from server.simulation import Simulation
from tests.server.bots.positions import events_of
from tests.server.lookahead.test_simulation import finish, positions


def names(game, zone, seat):
    """A library is given from the top down."""
    return [game.state.objects[each].card for each in reversed(game.state.ids_in(zone, seat))]


def everything(game):
    """But for the commitment, which no two runs of a scenario share."""
    return [(replace(game.view(seat), commitment=""), names(game, "library", seat)) for seat in range(game.state.seats)]


def at(text):
    followed = FollowedGame(GameState(seats=2), CATALOGUE, b"")
    followed.see(events_of(text))
    return followed.now()


@pytest.mark.parametrize("decks", [("encore", "time-and-again"), ("double-take", "stampede", "encore")], ids=len)
def test_at_any_decision_a_deal_keeps_what_the_seat_sees_and_follows_from_nothing_else(decks):
    for game in positions(decks, most=70):
        seat = game.decision.seat
        guess = game.redeal(seat, 7)
        assert (guess.decision, guess.view(seat)) == (game.decision, game.view(seat))
        assert Counter(names(guess, "library", seat)) == Counter(names(game, "library", seat))
        assert everything(game.redeal(seat, 1).redeal(seat, 7)) == everything(guess)
        guess.answer(guess.decision.default)
        assert guess.copy().state == guess.state


def test_a_seat_that_is_not_deciding_learns_nothing_from_the_other_s_options():
    for game in positions(most=70):
        seat = 1 - game.decision.seat
        guess = game.redeal(seat, 7)
        assert guess.view(seat) == game.view(seat)
        assert everything(game.redeal(seat, 1).redeal(seat, 7)) == everything(guess)


def test_the_opponent_s_list_has_no_bearing_on_the_deal_or_on_the_rest_of_the_game():
    games = [Simulation(["encore", deck], 4) for deck in ("30 Forest\n10 Grizzly Bears", "20 Swamp\n20 Gravedigger")]
    for game in games:
        while game.state.turn < 1 or game.decision.seat != 0:
            game.answer(game.decision.default)
    one, other = (game.redeal(0, 7) for game in games)
    assert everything(one) == everything(other) != everything(games[0].redeal(0, 8))
    assert everything(finish(one)) == everything(finish(other))


MORPH = """
cards:
  - {{name: Lurker, mana_cost: "{{G}}", type_line: Creature, power: 1, toughness: 1, oracle_text: "Morph {{G}}"}}
  - {{name: Skulker, mana_cost: "{{U}}", type_line: Creature, power: 5, toughness: 5, oracle_text: "Morph {{U}}"}}
players:
  A: {{hand: [{card}, {card}], battlefield: [3 Forest], library: [5 {card}]}}
  B: {{hand: [Shock], battlefield: [Mountain]}}
script: [{{by: A, cast: {card}, pay: [morph]}}, {{resolve: 1}}, {{until: {{turn: 2, step: main1}}}}]
"""


def test_a_face_down_card_is_dealt_afresh_for_those_who_cannot_see_it():
    games = [at(MORPH.format(card=card)) for card in ("Lurker", "Skulker")]
    one, other = (game.redeal(1, 7) for game in games)
    assert everything(one) == everything(other)
    assert b"Lurker" not in pickle.dumps(one)
    own = games[0].redeal(0, 7).state
    assert own.objects[own.battlefield[-1]].own.card == "Lurker"


def spell(text, script="", b="{}"):
    return at(f"""
cards: [{{name: Call, mana_cost: "{{0}}", type_line: Sorcery, oracle_text: "{text}"}}]
players:
  A: {{hand: [Call], library: [Shock, Gray Ogre, 6 Forest, 6 Island]}}
  B: {b}
script: [{{by: A, cast: Call{", targets: [Serra Angel]" if "target" in text else ""}}}, {{resolve: 1}}{script}]
""")


def tops(game, count, viewer=0):
    return {tuple(names(game.redeal(viewer, seed), "library", 0)[:count]) for seed in range(8)}


def test_cards_that_a_seat_is_looking_at_stay_for_it_and_for_nobody_else():
    game = spell("Scry 2.")
    assert tops(game, 2) == {("Shock", "Gray Ogre")}
    assert len(tops(game, 3)) > 1
    assert len(tops(game, 2, viewer=1)) > 1


def test_it_remembers_where_it_put_them():
    game = spell("Scry 2.", ", {by: A, choose: [Shock]}")
    libraries = [names(game.redeal(0, seed), "library", 0) for seed in range(8)]
    assert {(library[0], library[-1]) for library in libraries} == {("Gray Ogre", "Shock")}


def test_a_search_does_not_tell_the_order_of_the_library_and_still_finds_the_card():
    game = spell("Search your library for a card, put it into your hand, then shuffle.")
    assert len(tops(game, 2)) > 1
    guess = game.redeal(0, 1)
    guess.answer([next(option.id for option in guess.decision.options if option.card == "Shock")])
    assert names(guess, "hand", 0) == ["Shock"]


def test_a_card_that_was_seen_going_to_a_hand_stays_there():
    game = spell("Return target creature to its owner's hand.", b="{battlefield: [Serra Angel], hand: [3 Nightmare]}")
    hands = [names(game.redeal(0, seed), "hand", 1) for seed in range(8)]
    assert all("Serra Angel" in hand and "Nightmare" not in hand and len(hand) == 4 for hand in hands)


def test_the_stand_ins_are_built_in():
    assert {name for cards in STAND_INS.values() for name in cards} <= POOL.keys()
