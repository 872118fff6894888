"""Someone without the server's key changes a file."""

import json

import pytest

from events import PUBLIC
from events.signing import SigningKey, fingerprint
from replays.reading import ReplayFile
from replays.writing import view_lines
from server.cards import CATALOGUE
from server.judging.verifying import verify
from tests.replays.commands import rebound, rebound_json, saved
from tests.replays.recording import KEY, duel


def verdict_on(lines, **expected):
    return verify(ReplayFile(b"".join(lines)), CATALOGUE, **expected)


def statuses(verdict):
    return {check: finding["status"] for check, finding in verdict["checks"].items()}


def with_header(lines, **fields):
    header = {name: value for name, value in (json.loads(lines[0]) | fields).items() if value is not None}
    return [json.dumps(header).encode() + b"\n", *lines[1:]]


def test_an_honest_record_passes_and_shows_its_key(tmp_path):
    path = saved(tmp_path, duel().lines())
    verdict = rebound_json("verify", path)
    assert (verdict["ok"], verdict["complete"], verdict["first_bad_seq"]) == (True, True, None)
    assert statuses(verdict) == {
        "chain": "passed",
        "receipts": "unchecked",
        "fairness": "passed",
        "answers": "unchecked",
        "rules": "passed",
    }
    shown = rebound("verify", path).stdout
    assert fingerprint(KEY.public) in shown
    assert shown.endswith("VERIFIED.\n")


TAMPERINGS = {
    "changed": lambda lines, at: [*lines[:at], lines[at].replace(b'"time":1', b'"time":2'), *lines[at + 1 :]],
    "unreadable": lambda lines, at: [*lines[:at], lines[at].replace(b'"type":"', b'"type":"x'), *lines[at + 1 :]],
    "reformatted": lambda lines, at: [
        *lines[:at],
        json.dumps(json.loads(lines[at])).encode() + b"\n",
        *lines[at + 1 :],
    ],
    "dropped": lambda lines, at: lines[:at] + lines[at + 1 :],
    "added": lambda lines, at: [*lines[:at], lines[at - 1 or 2], *lines[at:]],
    "swapped": lambda lines, at: [*lines[:at], *lines[at : at + 2][::-1], *lines[at + 2 :]],
    "cut off": lambda lines, at: lines[:at],
}


@pytest.mark.parametrize("tampering", TAMPERINGS)
def test_any_tampering_fails_at_its_batch(tampering):
    lines = duel().lines()
    last = len(lines) - 1
    for at in (1, 2, 4, 17, last - 1, *([] if tampering == "swapped" else [last])):
        verdict = verdict_on(TAMPERINGS[tampering](lines, at))
        assert (verdict.ok, verdict.first_bad_seq, verdict.findings["chain"].status) == (False, at, "failed")


def test_a_changed_event_is_shown_beside_the_true_one(tmp_path):
    lines = duel().lines()
    at = next(number for number, line in enumerate(lines) if b'"type":"turn_began","turn":5,' in line)
    lines[at] = lines[at].replace(b'"turn":5,', b'"turn":6,')
    result = rebound("verify", saved(tmp_path, lines))
    assert result.exit_code == 1
    assert 'record: {"type":"turn_began","turn":6' in result.stdout
    assert 'rules:  {"type":"turn_began","turn":5' in result.stdout
    assert result.stdout.endswith(f"FAILED. The first bad batch is {at}.\n")


@pytest.mark.parametrize(
    "fields",
    [
        {"game": "another"},
        {"seq": 5},
        {"hash": "0" * 64},
        {"finished": False},
        {"view": "public"},
        {"secret": "0" * 64},
        {"signature": "0" * 128},
        {"signature": None},
        {"key": None},
        {"key": "1" * 64},
    ],
    ids=str,
)
def test_a_changed_header_fails(fields):
    assert not verdict_on(with_header(duel().lines(), **fields)).ok


def test_a_cut_off_file_with_a_header_to_match_cannot_claim_to_be_finished():
    lines = duel().lines()
    for signature in ({}, {"key": None, "signature": None}):
        verdict = verdict_on(with_header(lines[:21], seq=20, hash=json.loads(lines[20])["hash"], **signature))
        assert (verdict.ok, verdict.first_bad_seq) == (False, 21)


def test_a_rebuilt_chain_needs_the_key():
    honest, forged = duel(), duel()
    forged.batches[-2:] = [forged.batches[-2] + forged.batches[-1]]
    signature = json.loads(honest.lines()[0])["signature"]
    assert (
        "signature does not fit"
        in verdict_on(with_header(forged.lines(), signature=signature)).findings["chain"].detail
    )

    unsigned, resigned = forged.lines(key=None), forged.lines(SigningKey.generate())
    assert verdict_on(unsigned).unchecked == ["chain"]
    for expected in (KEY.public, fingerprint(KEY.public)):
        assert verdict_on(honest.lines(), key=expected).complete
        assert not verdict_on(unsigned, key=expected).ok
        assert not verdict_on(resigned, key=expected).ok


def test_an_unfinished_game_says_what_cannot_be_checked_yet(tmp_path):
    path = saved(tmp_path, duel().through(30).lines())
    verdict = rebound_json("verify", path, status=3)
    assert (verdict["ok"], verdict["complete"]) == (True, False)
    assert statuses(verdict) == {
        "chain": "unchecked",
        "receipts": "unchecked",
        "fairness": "unchecked",
        "answers": "unchecked",
        "rules": "passed",
    }
    assert "only when the game is over" in verdict["checks"]["fairness"]["detail"]
    assert "INCOMPLETE" in rebound("verify", path).stdout


def test_a_view_proves_nothing():
    sealed = duel().sealed()
    verdict = verdict_on(view_lines("duel", sealed, PUBLIC), receipts=[sealed[5].hash.hex()])
    assert verdict.ok
    assert verdict.unchecked == ["chain", "receipts", "fairness", "rules"]


def test_a_key_is_taken_in_any_case_and_refused_if_it_is_none(tmp_path):
    path = saved(tmp_path, duel().lines())
    assert rebound_json("verify", path, "--key", fingerprint(KEY.public).upper())["complete"]
    assert rebound("verify", path, "--key", "0" * 32).exit_code == 1
    assert rebound("verify", path, "--key", fingerprint(KEY.public)[:8]).exit_code == 2
