"""Games recorded in format 1 open, verify and go on, whatever has become of the rules."""

import json
import shutil

import pytest

from events import fold
from events import vocabulary as ev
from events.log import SqliteStore, all_batches
from replays import open_replay
from replays.reading import ReplayFile
from server.cards.notation.building import card, spell
from server.cards.notation.effects.hand import DrawCards
from server.cards.pool import POOL
from server.client import connect
from server.judging.verifying import verify
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.projector.recovery import recover
from tests.replays.commands import rebound, rebound_json
from tests.replays.recording import KEY, Recording, play_on
from tests.server.net.harness import serving
from tests.upgrades.release import FORMAT_1

FACTS = json.loads((FORMAT_1 / "facts.json").read_text(encoding="utf-8"))
FINISHED = ["finished.jsonl", "multiplayer.jsonl.gz"]

_ERRATA = {"Preordain": card("Preordain", "{U}", "Sorcery", spell(DrawCards(2)))}
CHANGED_CARDS = Catalogue((POOL | _ERRATA).get)


@pytest.fixture(params=["today's rules", "later rules"])
def any_rules(request, upgrade):
    if request.param == "later rules":
        upgrade()


@pytest.fixture
def old_log(tmp_path):
    return shutil.copyfile(FORMAT_1 / "mid-resolution.sqlite", tmp_path / "games.db")


def assert_ends_as_recorded(path, facts):
    replay = open_replay(path)
    state = replay.state_at(facts["seq"])
    assert (replay.hash_at(facts["seq"]), state.turn) == (facts["hash"], facts["turn"])
    assert (list(state.winners), [player.life for player in state.players]) == (facts["winners"], facts["life"])
    assert [[state.objects[each].card for each in player.graveyard] for player in state.players] == facts["graveyards"]


@pytest.mark.parametrize("name", FINISHED)
def test_an_old_file_opens_verifies_and_forks(name, any_rules):
    path = FORMAT_1 / name
    assert_ends_as_recorded(path, FACTS[name])
    verdict = rebound_json("verify", path, "--key", KEY.public)
    assert verdict["complete"]
    assert "casts Staggershock" in rebound("replay", path, "--story").stdout
    assert "exiled by rebound" in rebound("explain", path, "--card", "Staggershock").stdout
    assert rebound_json("fork", path, "--at", 20)["game"]


async def test_a_server_finishes_a_game_that_an_old_one_left_in_a_resolution(old_log, any_rules, tmp_path):
    async with serving(tmp_path) as server, connect(server.url) as ada, connect(server.url) as ben:
        await ada.resume("mid-resolution", "Ada")
        await ben.resume("mid-resolution", "Ben")
        assert [ada.view.objects[each].card for each in ada.view.stack] == ["Preordain"]
        while ada.view.stack:
            decision = await ada.wait()
            await ada.answer(decision, decision.default)
        assert ada.view.objects[ada.view.players[0].graveyard[-1]].card == "Preordain"
        await ben.concede()
    out = tmp_path / "finished.jsonl"
    assert rebound_json("export", "mid-resolution", "--db", old_log, "-o", out)["finished"]
    assert_ends_as_recorded(out, FACTS["mid-resolution.sqlite"])
    assert rebound_json("verify", out)["checks"]["fairness"]["status"] == "passed"


def test_after_a_card_is_changed_a_replay_still_plays_and_is_not_called_forged(upgrade):
    upgrade({"cards": ("Preordain",)})
    path = FORMAT_1 / "finished.jsonl"
    verdict = verify(ReplayFile.read(path), CHANGED_CARDS)
    assert (verdict.ok, verdict.unchecked) == (True, ["rules"])
    assert_ends_as_recorded(path, FACTS["finished.jsonl"])


def test_a_game_stopped_in_the_resolution_of_a_changed_card_goes_on_with_the_new_card(old_log, upgrade):
    upgrade({"cards": ("Preordain",)})
    with SqliteStore(old_log, "read") as store:
        secret = store.keys("mid-resolution").secret
        old = Recording([batch.open().events for batch in all_batches(store, "mid-resolution")], secret=secret)
    stopped = fold(old.events())
    assert stopped.decision.card == "Preordain"

    projector, news = recover(CHANGED_CARDS, Chance(secret), old.events())
    assert [type(event) for event in news[:2]] == [ev.RulesVersionChanged, ev.StateSet]
    assert {event.definition for event in news if isinstance(event, ev.CardChanged)} == {"Preordain"}
    rest = Recording([news, *play_on(projector, last_turn=stopped.turn + 2)])
    drawn = [event for event in rest.events() if isinstance(event, ev.ZoneChanged) and event.cause == stopped.stack[-1]]
    assert [event.reason for event in drawn] == ["draw", "draw", "resolve"]

    whole = Recording(old.batches + rest.batches, secret=secret)
    assert whole.replay().state_at(len(whole.batches)) == projector.state
    verdict = verify(whole.file(), CHANGED_CARDS)
    assert (verdict.ok, verdict.unchecked) == (True, ["rules"])
