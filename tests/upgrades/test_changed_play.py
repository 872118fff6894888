"""A game of the first release that meets a change of the rules is not taken for a forgery."""

import gzip
import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from events import fold
from events import vocabulary as ev
from replays.reading import ReplayFile
from server.cards import CATALOGUE
from server.judging.audit import audit
from server.rules.core.chance import NoChance
from server.rules.projector.recovery import recover
from tests.shared_cards import ORACLE_FILE, needs_shared_data
from tests.upgrades.release import FIRST_RELEASE, Release, needs_commit

SCENARIOS = Path(__file__).with_name("changed_play.yaml")
TEXT = SCENARIOS.read_text(encoding="utf-8")
TITLES = [line.removeprefix("title: ") for line in TEXT.splitlines() if line.startswith("title: ")]
AGREEING = [title for title in TITLES if title.startswith("agrees ")]
*CHANGED, WAITING = (title for title in TITLES if title not in AGREEING)
pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("changed play"),
    needs_shared_data,
    needs_commit(FIRST_RELEASE),
]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    release, cards = Release(FIRST_RELEASE, folder), folder / "cards.jsonl"
    with gzip.open(ORACLE_FILE, "rt", encoding="utf-8") as lines:
        cards.write_text("".join(line for line in lines if json.loads(line)["name"] in TEXT), "utf-8")
    release.run("cards", "import", cards)

    def play(title):
        file = folder / f"{TITLES.index(title)}.jsonl"
        if not file.exists():
            outcome = release.run("scenario", SCENARIOS, "--only", title, "--replay", file)
            assert outcome["ok"], outcome
        return list(ReplayFile.read(file).batches())

    return play


@pytest.mark.parametrize("title", CHANGED)
def test_the_change_explains_each_segment_that_differs(played, title):
    finding = audit(played(title), CATALOGUE)
    assert finding.differing
    assert [each for each in finding.differing if not any(title in change for change in each.changes)] == []


@pytest.mark.parametrize("title", AGREEING)
def test_a_game_that_differs_only_in_when_players_are_asked_or_leave_agrees(played, title):
    finding = audit(played(title), CATALOGUE)
    assert finding.agreed == finding.segments > 0


def forged_at(batches, fits, forge):
    """The verdict, and the batch, with the first such event replaced by those that `forge` gives for it."""
    batch, place = next((each, place) for each in batches for place, event in enumerate(each.events) if fits(event))
    events = [*batch.events[:place], *forge(batch.events[place]), *batch.events[place + 1 :]]
    finding = audit([*batches[: batch.seq - 1], replace(batch, events=events)], CATALOGUE)
    return finding.status, finding.seq - batch.seq


def test_a_concession_in_the_middle_of_an_action_excuses_nothing_after_it(played):
    def is_loss(event):
        return isinstance(event, ev.PlayerLost)

    batches = played(AGREEING[0])
    assert forged_at(batches, is_loss, lambda loss: [ev.LifeChanged(0, 5, 25, "effect"), loss]) == ("failed", 0)
    assert forged_at(batches, is_loss, lambda loss: [replace(loss, seat=2), loss]) == ("failed", 0)


def test_a_waiting_trigger_of_a_card_that_is_built_otherwise_still_resolves(played):
    log = [event for batch in played(WAITING) for event in batch.events]
    projector, news = recover(CATALOGUE, NoChance(), log)
    state = projector.state
    assert fold(log + news) == state
    while state.stack:
        asked = state.decision
        projector.proceed() if asked is None else projector.answer(asked.seat, asked.id, asked.default)
    assert (len(state.players[0].hand), len(state.players[0].graveyard)) == (1, 1)
