"""Seats, clocks, draws and judges, as far as the log and its audit go."""

import msgspec
import pytest
from msgspec.structs import replace

from events import JUDGE, Audience, Batch
from events import vocabulary as ev
from events.fairness import commitment_to
from events.values import Clock, Terms
from events.views import view_all
from server.cards import CATALOGUE
from server.judging.verifying import verify
from server.rules.core.chance import Chance
from server.rules.projector.anchors import priority_at
from server.rules.projector.projector import Projector, Refused
from tests.replays.recording import SECRET, Recording
from tests.server.rules.playing import deck_of

JUDGED = Terms(clock=Clock(10_000, 1000, 5000), judged=True)
DECK = deck_of({"Gut Shot": 40})


class Table:
    def __init__(self, terms=JUDGED, seats=2, seated=None):
        self.projector = Projector(CATALOGUE, Chance(SECRET))
        self.state = self.projector.state
        self.batches = [self.projector.open(seats, "freeform", commitment_to(SECRET), terms=terms)]
        for seat in range(seats if seated is None else seated):
            self.do("join", f"Player {seat + 1}", DECK)

    def do(self, method, *arguments):
        self.batches.append(getattr(self.projector, method)(*arguments))
        return self.batches[-1]

    def play_to(self, turn):
        while self.state.turn < turn:
            decision = self.state.decision
            self.do("answer", decision.seat, decision.id, decision.default) if decision else self.do("proceed")
        return len(self.batches)

    def rewind(self, seq):
        history = [Batch(number, 0, events) for number, events in enumerate(self.batches, 1)]
        return self.do("rewind", priority_at(history, seq), seq)

    def verdict(self):
        verdict = verify(Recording(self.batches).file(), CATALOGUE)
        return verdict.ok and verdict.complete


def test_a_freed_seat_is_taken_again_and_its_first_deck_never_enters_the_log():
    table = Table(seats=3, seated=0)
    table.do("join", "Early", deck_of({"Fog": 40}))
    table.do("join", "Player 2", DECK)
    table.do("stand_up", 0)
    table.do("join", "Player 1", DECK)
    assert not table.state.started
    table.do("join", "Player 3", DECK)
    assert [player.name for player in table.state.players] == ["Player 1", "Player 2", "Player 3"]
    with pytest.raises(Refused, match="concede"):
        table.projector.stand_up(0)
    table.do("abandon", "nobody came back")
    assert b"Fog" not in msgspec.json.encode([view_all(batch, JUDGE) for batch in table.batches])
    assert table.verdict()


@pytest.mark.parametrize("chooser", [0, 1])
def test_in_a_match_the_named_seat_chooses_who_starts(chooser):
    decision = Table(Terms(chooser=chooser)).state.decision
    assert (decision.kind, decision.seat) == ("starting_player", chooser)


def test_a_draw_needs_everyone_in_the_same_turn():
    table = Table(seats=3)
    table.do("offer_draw", 0)
    table.do("offer_draw", 1)
    table.play_to(1)
    table.do("offer_draw", 2)
    table.do("offer_draw", 0)
    table.do("decline_draw", 1)
    table.do("offer_draw", 1)
    table.do("offer_draw", 0)
    assert not table.state.over
    assert table.do("offer_draw", 2)[-1] == ev.GameEnded((), "the players agreed to a draw", "104.4i")
    assert table.verdict()


def test_a_player_loses_on_time_only_with_an_empty_bank():
    table = Table()
    seat = table.state.decision.seat
    table.do("note", ev.TimeSpent(seat, 9999))
    with pytest.raises(Refused, match="not run out"):
        table.projector.concede(seat, "time")
    with pytest.raises(Refused, match="follows the open decision"):
        table.projector.note(ev.TimeSpent(1 - seat, 1))
    table.do("note", ev.TimeSpent(seat, 1))
    assert table.do("concede", seat, "time")[1] == ev.PlayerLost(seat, "ran out of time", "104.3a")
    assert table.verdict()


def test_a_pause_refuses_answers_and_keeps_the_decision():
    table = Table()
    decision = table.state.decision
    table.do("note", ev.GamePaused())
    with pytest.raises(Refused, match="paused"):
        table.projector.answer(decision.seat, decision.id, decision.default)
    table.do("note", ev.GameResumed())
    assert table.do("answer", decision.seat, decision.id, decision.default)


def test_only_its_seat_and_judges_read_a_call():
    events = Table().do("note", ev.JudgeCalled(0, 3, "Can I cast my Gut Shot?"))
    assert view_all(events, Audience.of_seat(0)) == events
    assert view_all(events, Audience.of_seat(1)) == [ev.JudgeCalled(0, 3)]


def test_a_rewind_takes_back_the_game_but_not_the_clocks_or_the_counters_and_still_verifies():
    table = Table()
    seq = table.play_to(1)
    then = table.state.copy()
    table.play_to(4)
    table.do("note", ev.TimeAdded(0, 500))
    now = table.state.copy()
    table.rewind(seq)
    table.do("proceed")
    assert (table.state.turn, table.state.objects) == (1, then.objects)
    assert (table.state.players[0].time_left, table.state.decision.id) == (10_500, now.decision.id + 1)
    table.play_to(3)
    assert min(set(table.state.objects) - set(then.objects)) >= now.memory.next_id
    table.do("award", [1], "Slow play")
    assert table.state.winners == (1,)
    assert table.verdict()


def test_no_rewind_goes_before_the_first_priority_or_brings_a_player_back():
    table = Table(seats=3)
    seq = table.play_to(1)
    with pytest.raises(Refused, match="Nobody has had priority"):
        table.rewind(2)
    table.do("concede", 2)
    with pytest.raises(Refused, match="has left the game since"):
        table.rewind(seq)


def test_a_rewind_to_a_position_that_never_was_fails_to_verify():
    table = Table()
    seq = table.play_to(1)
    table.play_to(2)
    forged = priority_at([Batch(number, 0, events) for number, events in enumerate(table.batches, 1)], seq)
    forged.players[0].library.reverse()
    table.do("rewind", forged, seq)
    table.do("concede", 1)
    assert verify(Recording(table.batches).file(), CATALOGUE).first_bad_seq == len(table.batches) - 1


@pytest.mark.parametrize("act", ["award", "rewind", "add time"])
def test_a_judge_s_act_at_a_table_that_showed_no_judge_fails_to_verify(act):
    table = Table()
    seq = table.play_to(1)
    {
        "award": lambda: table.do("award", [0]),
        "rewind": lambda: table.rewind(seq),
        "add time": lambda: table.do("note", ev.TimeAdded(0, 1)),
    }[act]()
    table.batches[0] = [replace(table.batches[0][0], terms=replace(JUDGED, judged=False))]
    assert verify(Recording(table.batches).file(), CATALOGUE).first_bad_seq == seq + 1
