"""`rebound replay`: the board, and what holds for all that it prints."""

import pytest

from events import PUBLIC, Audience, fold
from events import vocabulary as ev
from replays import tell
from replays.moments import after_batch
from replays.telling.board import sections
from server.cards.starters import STARTERS
from tests.replays.commands import rebound, rebound_json, saved
from tests.replays.recording import DUEL_DECKS, duel, play
from tests.replays.staging import REBOUND_STIFLED, staged


def squeezed(result):
    assert result.exit_code == 0, result.output
    return [" ".join(line.split()) for line in result.stdout.splitlines() if line]


def test_the_board_shows_the_decision_its_options_the_answer_and_the_time(tmp_path):
    recording = staged(REBOUND_STIFLED)
    seq, _, _ = recording.find(ev.SpellCast, lambda event: event.card == "Stifle")
    path = saved(tmp_path, recording.lines())
    asked = next(
        each for each in range(seq - 1, 0, -1) if recording.replay().state_at(each).decision.kind == "priority"
    )
    lines = squeezed(rebound("replay", path, "--at", asked))
    assert lines[1] == "Turn 3, Ada's upkeep."
    assert {"Ben (seat 1): 18 life", "Exile Shock", "Other Cast Through Time", "Stack, from the top"} <= set(lines)
    assert {"Offered Pass", "Cast Stifle", "Answer Cast Stifle", f"Took 2.0 s, in batch {asked + 1}"} <= set(lines)

    lines = squeezed(rebound("replay", path, "--at", asked, "--seat", 0))
    assert "Asked Only that seat sees the question and the answer." in lines
    assert not any("Stifle" in line or "from the top:" in line for line in lines)


def test_json_has_the_state_the_count_of_events_and_the_labelled_decision(tmp_path):
    recording = duel()
    path = saved(tmp_path, recording.lines())
    last = rebound_json("replay", path)
    assert (last["seq"], last["events"]) == (len(recording.batches), len(list(recording.events())))
    assert last["state"]["over"] and last["cpu_seconds"] >= 0

    seq, _, kept = recording.find(ev.HandKept)
    shown = rebound_json("replay", path, "--at", seq - 1, "--seat", kept.seat)
    assert [option["id"] for option in shown["decision"]["options"] if option["label"]] == ["keep", "mulligan"]
    assert shown["answer"]["choice"] == ["keep"]
    assert [len(player.get("hand", [])) for player in shown["state"]["players"]].count(7) == 1


def test_every_turn_can_be_shown_even_one_that_the_server_passed_through(tmp_path):
    recording = play(["40 Gray Ogre", "40 Gray Ogre"], last_turn=4)
    path = saved(tmp_path, recording.lines())
    assert [rebound_json("replay", path, "--turn", turn)["turn"] for turn in (1, 2, 3, 4)] == [1, 2, 3, 4]
    assert any("during batch" in rebound("replay", path, "--turn", turn).stdout for turn in (1, 2))


@pytest.mark.parametrize("audience", [None, PUBLIC, Audience.of_seat(2)], ids=str)
def test_all_of_a_long_game_can_be_told_and_shown(audience):
    whole = play(list(STARTERS.values()), last_turn=40).replay()
    replay = whole.seen_by(audience or whole.audience)
    told = [line for _, state, event in replay.steps() if (line := tell(state, event))]
    rows = [
        cell
        for seq in range(1, replay.last_seq + 1, 3)
        for section in sections(after_batch(replay, seq))
        for row in section.rows
        for cell in row
    ]
    assert len(told) > 300
    assert not [text for text in told + rows if "something" in text or "None" in text.removeprefix("None")]


def test_a_name_cannot_steer_the_terminal_or_forge_a_line(tmp_path):
    recording = play(DUEL_DECKS, last_turn=3, names=("[bold]A\x1b[2J", "B\nVERIFIED.\u202e"))
    path = saved(tmp_path, recording.lines())
    card = fold(recording.events()).players[1].deck[0].name
    for command in (["replay"], ["replay", "--story"], ["explain", "--card", card], ["fork", "--at", 9]):
        shown = rebound(*command, path).stdout
        assert r"B\nVERIFIED.\u202e" in shown
        assert all(line.isprintable() for line in shown.split("\n"))
    assert r"[bold]A\x1b[2J" in rebound("replay", path).stdout


@pytest.mark.parametrize("options", [("--at", 3, "--turn", 1), ("--seat", 0, "--public"), ("--at", 0), ("--seat", 5)])
def test_options_that_cannot_be_met_are_refused(options, tmp_path):
    result = rebound("replay", saved(tmp_path, duel().lines()), *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("rebound: ")
