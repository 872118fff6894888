"""The Python API."""

import random

import pytest

import replays
from events import JUDGE, PUBLIC, Audience, GameState, fold
from events import vocabulary as ev
from events.views import view_state
from replays import Answer, ReplayError
from tests.replays.recording import SECONDS_A_BATCH, duel


def test_the_public_names_are_the_promised_ones():
    assert replays.__all__ == ["Answer", "Replay", "ReplayError", "open_replay", "tell"]


def test_seeking_in_any_order_gives_the_fold_up_to_that_batch():
    recording, state = duel(), GameState()
    expected = {seq: fold(events, state).copy() for seq, events in enumerate(recording.batches, 1)}
    for order in (sorted(expected), sorted(expected, reverse=True), random.Random(1).sample(sorted(expected), 30)):
        replay = recording.replay()
        assert all(replay.state_at(seq) == expected[seq] for seq in order)


def test_a_step_back_folds_a_few_batches_and_not_the_game(monkeypatch):
    replay, folded = duel().replay(), []
    replay.state_at(replay.last_seq)
    monkeypatch.setattr("replays.replay.fold", lambda events, state: folded.append(fold(events, state)))
    replay.state_at(replay.last_seq - 1)
    assert len(folded) < replay.last_seq / 2


def test_a_state_is_the_callers_to_change():
    replay = duel().replay()
    for seq in range(1, replay.last_seq + 1):
        replay.state_at(seq).players.clear()
    assert all(len(replay.state_at(seq).players) == 2 for seq in range(3, replay.last_seq + 1))


def test_iterating_gives_the_batches_and_steps_the_state_before_each_event():
    recording = duel()
    replay = recording.replay()
    assert [list(batch.events) for batch in replay] == recording.batches
    changes = [
        (state.players[event.seat].life, event)
        for _, state, event in replay.steps()
        if isinstance(event, ev.LifeChanged)
    ]
    assert changes
    assert all(before + event.change == event.life for before, event in changes)


@pytest.mark.parametrize("audience", [PUBLIC, Audience.of_seat(0), Audience.of_seat(1)], ids=str)
def test_a_view_shows_what_its_audience_knew_at_every_batch(audience):
    whole = duel().replay()
    view = whole.seen_by(audience)
    for seq in range(1, whole.last_seq + 1):
        seen, known = view.state_at(seq), view_state(whole.state_at(seq), audience)
        assert (seen.players, seen.objects, seen.decision) == (known.players, known.objects, known.decision)


def test_an_answer_has_its_choice_and_its_time_but_others_get_only_the_time():
    recording = duel()
    seq, _, answered = recording.find(ev.DecisionAnswered)
    whole = recording.replay()
    decision = whole.state_at(seq - 1).decision
    assert whole.answer_to(decision) == Answer(seq, 1000 * SECONDS_A_BATCH, answered.choice)
    assert whole.seen_by(PUBLIC).answer_to(decision) == Answer(seq, 1000 * SECONDS_A_BATCH)
    assert recording.through(seq - 1).replay().answer_to(decision) is None


def test_a_turn_is_found_by_its_number():
    recording = duel()
    assert recording.replay().seq_of_turn(7) == recording.find(ev.TurnBegan, lambda event: event.turn == 7)[0]


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda replay: replay.state_at(0), "no batch 0: the batches are 1 to"),
        (lambda replay: replay.batch(10**6), "no batch 1000000"),
        (lambda replay: replay.seq_of_turn(99), "no turn 99: the turns are 1 to"),
        (lambda replay: replay.seen_by(Audience.of_seat(2)), "no seat 2: the seats are 0 to 1"),
        (lambda replay: replay.seen_by(PUBLIC).seen_by(JUDGE), "holds only the public view"),
    ],
)
def test_asking_for_what_is_not_there_says_what_is(ask, message):
    with pytest.raises(ReplayError, match=message):
        ask(duel().replay())
