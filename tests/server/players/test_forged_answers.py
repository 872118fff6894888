"""The holder of the server's key and secret, against the players' signatures."""

import pytest

from events import vocabulary as ev
from events.views import CASTER, PUBLIC, Audience
from replays.writing import view_lines
from server.cards import CATALOGUE
from server.judging.verifying import verify
from tests.replays import outside_verifier as outside
from tests.replays.commands import rebound, rebound_json, saved
from tests.replays.recording import duel
from tests.server.players.forging import FORGERIES, signed_duel
from tests.server.players.keyed import ANN, BOB, EVE


def test_an_honest_record_passes_and_names_each_key(tmp_path):
    recording = signed_duel()
    path = saved(tmp_path, recording.lines())
    answers = rebound_json("verify", path, "--player", ANN.fingerprint, "--player", BOB.key)["checks"]["answers"]
    assert answers["status"] == "passed" and ANN.fingerprint in answers["detail"]
    counts = {ANN.key: len(recording.inputs(0)), BOB.key: len(recording.inputs(1))}
    assert outside.check_answers(path.read_bytes()) == (counts, [])


def test_guests_leave_it_unchecked_and_the_file_verified(tmp_path):
    assert rebound_json("verify", saved(tmp_path, duel().lines()))["checks"]["answers"]["status"] == "unchecked"
    mixed = verify(signed_duel((ANN, None)).file(), CATALOGUE)
    assert mixed.complete and "Ben signed nothing" in mixed.findings["answers"].detail


@pytest.mark.parametrize("name", FORGERIES)
def test_no_forgery_passes_though_every_other_check_does(name):
    forge, status = FORGERIES[name]
    recording, seq = forge()
    verdict = verify(recording.file(), CATALOGUE)
    assert [verdict.findings[check].status for check in ("chain", "fairness", "rules")] == ["passed"] * 3
    assert (verdict.findings["answers"].status, verdict.findings["answers"].seq) == (status, seq)
    assert not (verdict.ok and verdict.complete)
    with pytest.raises(AssertionError, match=r"sitting|unsigned|signature|not proven"):
        outside.check_finished_game(b"".join(recording.lines()))


@pytest.mark.parametrize("keys", [(EVE, BOB), (None, BOB), (None, None)])
def test_a_game_that_is_made_anew_without_her_key_fails_once_it_is_expected(keys, tmp_path):
    path = saved(tmp_path, signed_duel(keys).lines())
    assert (rebound("verify", path).exit_code, rebound("verify", path, "--player", ANN.fingerprint).exit_code) == (0, 1)


def test_last_answers_can_be_dropped_only_for_an_ending_that_is_said_to_be_the_servers():
    cut, rules = signed_duel().up_to(seq := signed_duel().inputs(0)[-1])
    finding = verify(cut.ending(rules).file(), CATALOGUE).findings["answers"]
    assert f"in batch {seq} is the server's word" in finding.detail


def test_no_view_has_a_signature():
    recording = signed_duel()
    for audience in (PUBLIC, CASTER, Audience.of_seat(0)):
        assert b"signature" not in b"".join(view_lines("duel", recording.sealed(), audience))
        assert not any(batch.signed for batch in recording.replay().seen_by(audience))


def test_a_new_field_of_an_answer_is_added_to_what_is_signed():
    assert ev.DecisionAnswered.__struct_fields__ == ("id", "seat", "choice", "cancelled", "review")
