"""A forger who holds the key and the secret rebuilds the whole chain."""

import json

import pytest
from msgspec.structs import replace

from events import fold
from events import vocabulary as ev
from events.values import DeckEntry
from server.cards import CATALOGUE
from server.judging.verifying import verify
from server.rules.core.chance import Chance, NoChance
from server.rules.versions import current_version
from tests.replays.commands import rebound, rebound_json, saved
from tests.replays.recording import DUEL_DECKS, KEY, SECRET, Recording, duel, play, play_on, seat_players, with_version
from tests.replays.staging import REBOUND_STIFLED, staged


def judged(recording, **expected):
    """The signature is the server's own, so the chain never gives the forger away."""
    verdict = verify(recording.file(), CATALOGUE, **expected)
    assert verdict.findings["chain"].status != "failed"
    return verdict


def failed(verdict):
    return {check for check, finding in verdict.findings.items() if finding.status == "failed"}


def changed(recording, kind, **fields):
    seq, place, event = recording.find(kind)
    recording.batches[seq - 1][place] = replace(event, **fields)
    return seq


class StackedDeck(Chance):
    def order(self, state, items):
        fair = super().order(state, items)
        return (*fair[1:], fair[0]) if len(items) > 2 else fair


def test_a_stacked_deck_is_unfair_though_every_play_is_legal():
    recording = play(DUEL_DECKS, last_turn=4, chance=StackedDeck(SECRET))
    verdict = judged(recording)
    assert (failed(verdict), verdict.first_bad_seq) == ({"fairness"}, recording.find(ev.LibraryShuffled)[0])
    assert verdict.findings["rules"].status == "passed"


def test_a_rigged_toss_is_unfair():
    class Rigged(Chance):
        def order(self, state, items):
            return super().order(state, items)[:: -1 if len(items) == 2 else 1]

    assert failed(judged(play(DUEL_DECKS, last_turn=2, chance=Rigged(SECRET)))) == {"fairness"}


def test_a_secret_picked_after_the_entropy_is_not_the_committed_one():
    better = bytes(32)
    recording = play(DUEL_DECKS, last_turn=2, chance=Chance(better))
    verdict = judged(Recording(recording.batches, secret=better))
    assert (failed(verdict), verdict.first_bad_seq) == ({"fairness"}, 1)


def test_skipping_to_a_better_draw_is_unfair():
    class Skipping(Chance):
        def order(self, state, items):
            state.memory.random_draws += len(items) > 2
            return super().order(state, items)

    verdict = judged(play(DUEL_DECKS, last_turn=2, chance=Skipping(SECRET)))
    assert "uses draw 2, and the next draw is 1" in verdict.findings["fairness"].detail


def test_a_players_entropy_cannot_be_swapped():
    recording = duel()
    changed(recording, ev.PlayerJoined, entropy="the forger's")
    assert "fairness" in failed(judged(recording))


def test_an_illegal_outcome_fails_the_rules_and_shows_both_sides(tmp_path):
    recording = duel()
    _, _, true = recording.find(ev.LifeChanged)
    seq = changed(recording, ev.LifeChanged, life=99)
    verdict = rebound_json("verify", saved(tmp_path, recording.lines()), status=1)
    assert (verdict["first_bad_seq"], verdict["checks"]["chain"]["status"]) == (seq, "passed")
    sides = verdict["checks"]["rules"]["difference"]
    assert (sides["recorded"]["life"], sides["expected"]["life"]) == (99, true.life)


def test_a_play_that_was_never_offered_is_refused():
    recording = duel()
    seq = changed(recording, ev.DecisionAnswered, choice=("cast:10",))
    verdict = judged(recording)
    assert (failed(verdict), verdict.first_bad_seq) == ({"rules"}, seq)
    assert "The rules refuse" in verdict.findings["rules"].detail


def test_a_deck_that_the_format_forbids_fails():
    recording = duel()
    seq = changed(recording, ev.DeckRegistered, deck=(DeckEntry("Plains", 7),), size=7)
    verdict = judged(recording)
    assert verdict.findings["rules"].seq == seq
    assert "at least 40" in verdict.findings["rules"].detail


@pytest.mark.parametrize(
    "forge",
    [
        lambda batches: batches[20].insert(0, ev.LifeChanged(0, 5, 25, "effect")),
        lambda batches: batches[20].append(ev.LibraryArranged(0, 1, 0, (10,))),
        lambda batches: batches[20].insert(0, batches[0][0]),
        lambda batches: batches[20].insert(0, ev.PlayerJoined(2, "Eve", "", 20)),
        lambda batches: batches[20].insert(0, ev.PlayerConceded(7)),
        lambda batches: batches[20].insert(0, ev.Tapped((999_999,))),
        lambda batches: batches[20].pop(),
        lambda batches: batches.pop(20),
        lambda batches: batches.insert(20, []),
    ],
)
def test_nothing_can_be_slipped_into_a_batch_or_out_of_it(forge):
    recording = duel()
    forge(recording.batches)
    verdict = judged(recording)
    assert (verdict.findings["rules"].status, verdict.first_bad_seq) == ("failed", 21)


def test_nothing_follows_the_end_under_any_rules():
    recording = with_version(duel(), "99")
    recording.batches.append([ev.GameEnded((1,), "the forger says so", "104.2a")])
    assert judged(recording).first_bad_seq == len(recording.batches)


def test_other_rules_that_give_the_same_events_are_really_checked():
    assert judged(with_version(duel(), "1")).complete


@pytest.mark.parametrize("claimed", ["from the start", "in the middle"])
def test_a_difference_under_newer_rules_is_unchecked_and_never_a_clean_pass(claimed, tmp_path):
    recording = duel()
    seq = changed(recording, ev.LifeChanged, life=99)
    if claimed == "from the start":
        recording = with_version(recording, "99")
    else:
        recording.batches[seq - 1].insert(0, ev.RulesVersionChanged("99"))
    verdict = rebound_json("verify", saved(tmp_path, recording.lines()), status=3)
    rules = verdict["checks"]["rules"]
    assert (verdict["ok"], verdict["complete"], verdict["first_bad_seq"]) == (True, False, None)
    assert (rules["differing"][0]["seq"], rules["differing"][0]["difference"]["recorded"]["life"]) == (seq, 99)
    assert "rules version 99" in rules["detail"]


def rewound(reason, meddle, rules_version=None):
    """A game that goes back to its last grant of priority in turn 5, and on from there."""
    projector, batches = seat_players(DUEL_DECKS)
    for events in play_on(projector):
        batches.append(events)
        if projector.state.turn >= 5 and projector.state.decision.kind == "priority":
            break
    position = replace(projector.state.copy(), decision=None)
    meddle(position)
    position.rules_version = rules_version or position.rules_version
    relabel = [ev.RulesVersionChanged(rules_version)] if rules_version else []
    batches.append([*relabel, ev.StateSet(position, reason)])
    projector = type(projector)(CATALOGUE, Chance(SECRET), position.copy())
    return Recording([*batches, *play_on(projector, last_turn=6)]), len(batches)


@pytest.mark.parametrize("reason", ["upgrade", "fork", "scenario", "judge"])
@pytest.mark.parametrize("rules_version", [None, "1", "99"])
def test_a_set_position_cannot_stack_a_deck_whatever_it_claims(reason, rules_version):
    recording, seq = rewound(reason, lambda state: state.players[0].library.reverse(), rules_version)
    verdict = judged(recording)
    assert (failed(verdict), verdict.first_bad_seq) == ({"fairness", "rules"}, seq)


def test_a_rewind_that_these_rules_did_not_need_fails_and_one_by_other_rules_is_unchecked():
    needless, seq = rewound("upgrade", lambda state: None)
    assert (failed(judged(needless)), judged(needless).first_bad_seq) == ({"rules"}, seq)
    verdict = judged(rewound("upgrade", lambda state: None, "1")[0])
    assert (verdict.ok, verdict.unchecked) == (True, ["rules"])
    needless, seq = rewound("upgrade", lambda state: None, current_version())
    assert judged(with_version(needless, "1")).first_bad_seq == seq


def test_a_scenario_is_run_again_without_chance_and_is_never_called_fair():
    recording = staged(REBOUND_STIFLED)
    verdict = judged(recording)
    assert (verdict.ok, verdict.findings["rules"].status) == (True, "passed")
    assert "fairness" in verdict.unchecked
    seq = changed(recording, ev.LifeChanged, life=1)
    assert judged(recording).first_bad_seq == seq


def test_an_unshuffled_game_passed_off_as_a_scenario_is_not_verified():
    real = play(DUEL_DECKS, last_turn=2, chance=NoChance())
    seq, place, _ = real.find(ev.GameStarted)
    before = [*real.through(seq - 1).events(), *real.batches[seq - 1][: place + 1]]
    opening = [before[0], ev.StateSet(fold(before), "scenario")]
    verdict = judged(Recording([opening, real.batches[seq - 1][place + 1 :], *real.batches[seq:]]))
    assert (verdict.ok, verdict.unchecked) == (True, ["fairness"])


def test_a_receipt_exposes_a_history_that_is_legal_fair_and_not_the_one_that_was_played(tmp_path):
    shown = duel().sealed()
    projector, batches = seat_players(DUEL_DECKS)
    other = Recording([*batches, *play_on(projector, seed=5, last_turn=14)])
    path = saved(tmp_path, other.lines())
    assert rebound_json("verify", path)["complete"]
    early, late = shown[2], shown[-5]
    assert rebound_json("verify", path, "--receipt", early.hash.hex())["checks"]["receipts"]["status"] == "passed"
    assert not rebound_json("verify", path, "--receipt", early.hash.hex(), "--receipt", late.hash.hex(), status=1)["ok"]

    signed = rebound_json("verify", path, "--receipt-file", receipt_file(tmp_path, late), status=1)
    assert signed["first_bad_seq"] == late.seq
    assert "the key in this file's header, vouched for another" in signed["checks"]["receipts"]["detail"]


def receipt_file(folder, batch, purpose="receipt", game="duel"):
    signature = KEY.sign(purpose, game, batch.seq, batch.hash)
    receipt = {"game": game, "seq": batch.seq, "hash": batch.hash.hex(), "key": KEY.public, "signature": signature}
    return saved(folder, [json.dumps({"type": "receipt", **receipt}).encode()], "receipt.json")


@pytest.mark.parametrize(
    ("through", "receipt", "status", "words"),
    [
        (30, {}, "passed", "Found at batch 20"),
        (10, {}, "unchecked", "later than this file"),
        (30, {"purpose": "record"}, "failed", "false signature"),
        (30, {"game": "other"}, "failed", "from another game"),
    ],
)
def test_a_signed_receipt_is_checked_itself(through, receipt, status, words, tmp_path):
    path, signed = (
        saved(tmp_path, duel().through(through).lines()),
        receipt_file(tmp_path, duel().sealed()[19], **receipt),
    )
    found = rebound_json("verify", path, "--receipt-file", signed, status=1 if status == "failed" else 3)["checks"][
        "receipts"
    ]
    assert found["status"] == status
    assert words in found["detail"]


def test_a_hash_that_is_only_written_on_a_line_is_no_receipt(tmp_path):
    lines, claimed = duel().lines(), "ab" * 32
    lines[9] = lines[9][:9] + claimed.encode() + lines[9][73:]
    verdict = rebound_json("verify", saved(tmp_path, lines), "--receipt", claimed, status=1)
    assert verdict["checks"]["receipts"]["status"] == "failed"


def test_what_is_no_receipt_is_refused(tmp_path):
    path = saved(tmp_path, duel().lines())
    for option in (("--receipt", "51be"), ("--receipt-file", path), ("--receipt-file", tmp_path / "none")):
        result = rebound("verify", path, *option)
        assert (result.exit_code, result.stdout) == (2, "")
