"""Real Pauper games, played by the first release as git has it, and checked and finished by today's rules.

For more of them: REBOUND_TEST_PAIRINGS=100 pytest tests/upgrades/test_released_pauper.py -s
"""

import json
import os
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from events import fold
from events import vocabulary as ev
from replays import open_replay
from replays.reading import ReplayFile
from server.cards import CATALOGUE
from server.judging.verifying import verify
from server.rules.core.chance import Chance
from server.rules.projector.recovery import recover
from tests.replays.commands import rebound_json, saved
from tests.replays.recording import Recording, play_on
from tests.shared_cards import DATA, ORACLE_FILE, needs_shared_data
from tests.upgrades.release import FIRST_RELEASE, Release, needs_commit

PAIRINGS = int(os.environ.get("REBOUND_TEST_PAIRINGS", 8))
pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("released pauper"),
    needs_shared_data,
    needs_commit(FIRST_RELEASE),
]


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    release = Release(FIRST_RELEASE, tmp_path_factory.mktemp("release"))
    release.run("cards", "import", ORACLE_FILE)
    return release


@pytest.fixture(scope="module")
def files(release):
    lists = (DATA / "decks" / "tournament" / "pauper.jsonl").read_text(encoding="utf-8").splitlines()
    Random(1).shuffle(lists)

    def playable():
        for deck in map(json.loads, lists):
            file = release.home / f"{deck['id']}.txt"
            file.write_text("".join(f"{each['count']} {each['name']}\n" for each in deck["mainboard"]), "utf-8")
            if not release.run("deck", "check", file)["problems"]:
                yield file

    decks, out = playable(), release.home / "games"
    for seed in range(PAIRINGS):
        bots = ("--bot", "greedy", "--bot", "random" if seed % 2 else "greedy")
        played = release.run("simulate", *islice(decks, 2), *bots, "--games", 2, "--seed", seed, "--out", out)
        assert played["errors"] == 0
    return sorted(out.iterdir())


def recording_of(path):
    file = ReplayFile.read(path)
    return Recording([batch.events for batch in file.batches()], file.header.game, bytes.fromhex(file.header.secret))


def assert_honest(verdicts):
    rules = [verdict.findings["rules"] for verdict in verdicts]
    assert [verdict for verdict in verdicts if not verdict.ok] == []
    agreed, segments = sum(each.agreed for each in rules), sum(each.segments for each in rules)
    print(f"{len(rules)} games, {sum(each.complete for each in verdicts)} verified, {agreed} of {segments} segments")
    assert agreed >= 0.98 * segments > 100 * len(rules)


def test_no_game_fails_and_nearly_every_segment_agrees(files):
    assert_honest([verify(ReplayFile.read(path), CATALOGUE) for path in files])


def test_a_fork_that_the_release_made_as_a_player_declined_has_its_parents_position(files, release, tmp_path):
    """Declining no longer ends a run of forced triggers, which a position counts."""
    declined = (
        (path, batch.seq)
        for path, replay in zip(files, map(open_replay, files), strict=True)
        for batch in replay
        if getattr(batch.events[0], "choice", ()) == ("decline",) and replay.state_at(batch.seq).memory.forced_triggers
    )
    path, seq = next(declined)
    made = release.run("fork", path, "--at", seq, "--db", log := tmp_path / "games.db")
    release.run("export", made["game"], "--db", log, "-o", child := tmp_path / "fork.jsonl")
    assert verify(ReplayFile.read(child), CATALOGUE, parent=open_replay(path)).findings["rules"].status == "passed"


def half_played(path, dice):
    """Every other one is left between anchors."""
    whole, kinds = recording_of(path), dice.choice([("priority",), ("choose", "targets", "may", "order_cards")])
    asked = ((seq, events[-1]) for seq, events in enumerate(whole.batches, 1))
    stops = [seq for seq, last in asked if isinstance(last, ev.DecisionOpened) and last.decision.kind in kinds]
    return whole.through(dice.choice(stops[len(stops) // 3 :]))


def finished(old):
    projector, news = recover(CATALOGUE, Chance(old.secret), old.events())
    whole = Recording(
        [*old.batches, news, *play_on(projector, last_turn=projector.state.turn + 8)], old.game, old.secret
    )
    assert projector.state.over
    assert projector.state == fold(whole.events())
    return whole


def test_each_half_played_game_finishes_and_then_verifies(files):
    dice = Random(2)
    assert_honest([verify(finished(half_played(path, dice)).file(), CATALOGUE) for path in files])


@pytest.mark.parametrize("change_too", [False, True])
def test_one_life_total_changed_and_signed_again_fails_at_that_batch(files, change_too):
    dice = Random(3)
    for recording in map(recording_of, files):
        events = ((seq, *each) for seq, batch in enumerate(recording.batches, 1) for each in enumerate(batch))
        seq, place, true = dice.choice([each for each in events if isinstance(each[2], ev.LifeChanged)])
        recording.batches[seq - 1][place] = replace(true, life=true.life + 1, change=true.change + change_too)
        verdict = verify(recording.file(), CATALOGUE)
        assert (verdict.findings["chain"].status, verdict.ok, verdict.first_bad_seq) == ("passed", False, seq)


def test_the_release_settles_its_part_of_a_game_that_spans_an_upgrade(files, release, tmp_path):
    old = half_played(files[0], Random(4))
    whole = saved(tmp_path, finished(old).lines())
    rebound_json("cut", whole, "--at", len(old.batches), "-o", tmp_path / "part.jsonl")
    assert release.run("verify", tmp_path / "part.jsonl")["checks"]["rules"]["status"] == "passed"
