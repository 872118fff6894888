import pytest

from events import vocabulary as ev
from events.fairness import commitment_to
from server.cards import CATALOGUE
from server.rules.core.chance import Chance
from server.rules.projector.projector import Projector, Refused
from tests.server.rules.playing import deck_of, of_kind

SECRET = bytes(32)
MIXED = {"Plains": 10, "Island": 10, "Swamp": 10, "Forest": 10}


def seated(seats=2, deck=MIXED, entropy="", auto_pass=True):
    projector = Projector(CATALOGUE, Chance(SECRET))
    projector.open(seats, "freeform", commitment_to(SECRET), auto_pass=auto_pass)
    for seat in range(seats):
        projector.join(f"Player {seat + 1}", deck_of(deck), entropy=entropy * (seat == seats - 1))
    return projector


def answer(projector, *choice):
    decision = projector.state.decision
    return projector.answer(decision.seat, decision.id, choice or decision.default)


def until(projector, reached):
    events = []
    while not reached(projector.state):
        events += answer(projector)
    return events


def test_a_random_player_chooses_who_starts():
    assert {seated(3, entropy=str(number)).state.decision.seat for number in range(20)} == {0, 1, 2}
    projector = seated(3)
    answer(projector, "seat2")
    asked = []
    while projector.state.decision.kind == "mulligan":
        asked.append(projector.state.decision.seat)
        answer(projector)
    assert (asked, projector.state.active) == ([2, 0, 1], 2)


def test_one_player_s_entropy_changes_every_shuffle():
    def libraries(entropy):
        projector = seated(entropy=entropy)
        answer(projector, "seat0")
        return [player.library for player in projector.state.players]

    assert libraries("a") == libraries("a")
    assert all(one != other for one, other in zip(libraries("a"), libraries("b"), strict=True))


def test_a_london_mulligan_draws_seven_and_puts_the_chosen_cards_on_the_bottom():
    projector = seated()
    state, player = projector.state, projector.state.players[0]
    answer(projector, "seat0")
    answer(projector, "mulligan")
    answer(projector, "keep")
    assert (player.hand_size, state.decision.min, state.decision.max) == (7, 1, 1)
    answer(projector)
    answer(projector, "mulligan")
    first, second = state.decision.options[3], state.decision.options[0]
    answer(projector, first.id, second.id)

    assert (player.hand_size, player.library_size, state.players[1].hand_size) == (5, 35, 7)
    assert [state.objects[card].card for card in player.library[:2]] == [second.card, first.card]


def test_mulligans_end_at_an_empty_hand():
    projector = seated()
    answer(projector, "seat0")
    while projector.state.turn == 0:
        decision = projector.state.decision
        answer(projector, *["mulligan"] * (decision.kind == "mulligan" and decision.seat == 0))
    assert projector.state.players[0].mulligans == 7


def test_the_first_mulligan_of_a_multiplayer_game_is_free():
    projector = seated(3)
    answer(projector, "seat0")
    for choice in ("mulligan", "keep", "keep"):
        answer(projector, choice)
    assert (projector.state.decision.kind, projector.state.players[0].hand_size) == ("mulligan", 7)


@pytest.mark.parametrize(("seats", "hand"), [(2, 7), (3, 8), (6, 8)])
def test_only_in_a_duel_does_the_starting_player_skip_the_first_draw(seats, hand):
    projector = seated(seats)
    until(projector, lambda state: state.step == "main1")
    assert projector.state.players[projector.state.active].hand_size == hand


def test_a_leyline_may_begin_on_the_battlefield():
    projector = seated(deck={"Leyline of the Void": 40})
    answer(projector, "seat1")
    until(projector, lambda state: state.decision.kind == "opening_hand")
    assert projector.state.decision.seat == 1
    answer(projector, *[option.id for option in projector.state.decision.options[:2]])
    events = answer(projector)
    state = projector.state
    assert [state.objects[each].controller for each in state.battlefield] == [1, 1]
    assert of_kind(events, ev.TurnBegan)[0] == ev.TurnBegan(1, 1)


def test_the_server_passes_only_for_a_player_with_no_possible_play():
    def stops(deck, auto_pass=True):
        projector = seated(deck=deck, auto_pass=auto_pass)
        answer(projector, "seat0")
        until(projector, lambda state: state.turn == 1)
        seen = []
        while projector.state.turn == 1:
            seen.append((projector.state.step, projector.state.decision.seat))
            answer(projector)
        return seen

    steps = ("upkeep", "main1", "begin_combat", "declare_attackers", "end_combat", "main2", "end")
    everywhere = [(step, seat) for step in steps for seat in (0, 1)]
    assert stops(MIXED) == [("main1", 0), ("main2", 0)]
    assert stops({"Gut Shot": 40}) == everywhere
    assert stops(MIXED, auto_pass=False) == everywhere


@pytest.mark.parametrize(
    ("seat_offset", "id_offset", "choice", "code"),
    [
        (1, 0, ["keep"], "not_your_decision"),
        (0, -1, ["keep"], "stale_decision"),
        (0, 1, ["keep"], "stale_decision"),
        (0, 0, [], "illegal_choice"),
        (0, 0, ["keep", "mulligan"], "illegal_choice"),
        (0, 0, ["pass"], "illegal_choice"),
    ],
)
def test_a_refused_answer_changes_nothing(seat_offset, id_offset, choice, code):
    projector = seated()
    answer(projector, "seat0")
    before = projector.state.copy()
    with pytest.raises(Refused) as refusal:
        projector.answer(seat_offset, before.decision.id + id_offset, choice)
    assert (refusal.value.code, projector.state) == (code, before)
    assert answer(projector, "keep")[0] == ev.DecisionAnswered(before.decision.id, 0, ("keep",))


def test_conceding_a_duel_ends_it_at_once_even_before_the_first_turn():
    projector = seated()
    assert projector.concede(1)[-1].winners == (0,)
    with pytest.raises(Refused, match="over"):
        projector.concede(0)
