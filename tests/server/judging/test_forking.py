import asyncio
import json

import pytest
from msgspec.structs import replace

from events import PUBLIC, Audience, fold
from events import vocabulary as ev
from events.log import GameFilter, SqliteStore
from replays import ReplayError, open_replay
from replays.reading import ReplayFile
from replays.writing import view_lines
from server.bots import GreedyBot
from server.cards import CATALOGUE
from server.cards.pool import POOL
from server.cards.starters import STARTERS
from server.client import connect
from server.judging.forking import fork
from server.judging.verifying import verify
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.projector.recovery import recover
from tests.replays.commands import rebound, rebound_json, saved
from tests.replays.recording import SECRET, Recording, duel, play, play_on
from tests.replays.staging import REBOUND_STIFLED, staged
from tests.server.net.harness import serving


def at_priority(recording, turn):
    replay = recording.replay()
    later = range(replay.seq_of_turn(turn), replay.last_seq)
    return next(seq for seq in later if replay.state_at(seq).decision.kind == "priority")


def forked(parent, seq, last_turn=0, **options):
    """The fork, loaded as a server would load it, and played to the end."""
    made = fork(parent.file(), seq, CATALOGUE, 0, **options)
    secret, first = made.append.opening.secret, made.append.batches[0].open().events
    projector, news = recover(CATALOGUE, Chance(secret), first)
    assert news == []
    return Recording([first, *play_on(projector, last_turn=last_turn)], made.append.game, secret)


async def test_a_fork_is_played_on_a_running_server_and_verified_against_its_parent(tmp_path):
    parent = duel()
    path, db = saved(tmp_path, parent.lines()), tmp_path / "games.db"
    seq = at_priority(parent, 9)
    async with serving(tmp_path) as server:
        made = rebound_json("fork", path, "--at", seq, "--db", db)
        async with connect(server.url) as ada, connect(server.url) as ben:
            for client, seat in zip((ada, ben), made["seats"], strict=True):
                await client.resume(made["game"], seat["token"])
            assert ada.view.players[0].hand == parent.replay().state_at(seq).players[0].hand
            assert (ada.view.players[1].hand, ada.view.players[0].library) == ([], [])
            await asyncio.gather(ada.play(GreedyBot(1)), ben.play(GreedyBot(2)))

    child = tmp_path / "child.jsonl"
    assert rebound_json("export", made["game"], "--db", db, "-o", child)["finished"]
    checks = rebound_json("verify", child, "--parent", path, "--receipt", ada.hashes[3], status=3)["checks"]
    assert [each["status"] for each in checks.values()] == ["passed", "passed", "unchecked", "unchecked", "passed"]
    assert rebound_json("verify", child, status=3)["checks"]["rules"]["status"] == "unchecked"
    assert rebound_json("games", "--db", db)["games"][0]["parent"] == "duel"
    assert path.read_bytes() == b"".join(parent.lines())


def test_a_fork_at_any_priority_asks_what_the_parent_asked():
    parent = duel()
    replay = parent.replay()
    for seq in range(replay.seq_of_turn(1), replay.last_seq):
        was = replay.state_at(seq)
        if was.decision.kind == "priority":
            now = forked(parent, seq).replay().state_at(2)
            assert (now.decision, now.objects, now.players) == (was.decision, was.objects, was.players)


def test_a_fork_in_the_middle_of_an_action_goes_back_to_the_grant_of_priority():
    parent = duel()
    seq, _, _ = parent.find(
        ev.DecisionOpened, lambda event: event.decision.kind == "targets" and event.decision.cancellable
    )
    assert forked(parent, seq).replay().state_at(2).decision == parent.replay().state_at(seq - 1).decision


def test_libraries_keep_their_order_or_are_fairly_reshuffled_by_a_new_secret():
    parent = duel()
    seq = at_priority(parent, 5)
    before = parent.replay().state_at(seq).players[0].library
    kept, mixed, again = forked(parent, seq), forked(parent, seq, reshuffle=True), forked(parent, seq, reshuffle=True)
    orders = [each.replay().state_at(1).players[0].library for each in (kept, mixed, again)]
    assert before == orders[0] != orders[1] != orders[2]
    assert sorted(orders[1]) == sorted(before)
    assert len({SECRET, kept.secret, mixed.secret}) == 3
    assert verify(mixed.file(), CATALOGUE, parent=parent.replay()).ok

    seq, place, shuffle = mixed.find(ev.LibraryShuffled)
    mixed.batches[seq - 1][place] = replace(shuffle, order=tuple(before))
    assert verify(mixed.file(), CATALOGUE).findings["fairness"].status == "failed"


def test_a_fork_cannot_shuffle_while_it_says_that_it_keeps_the_order():
    child = forked(duel(), at_priority(duel(), 5), reshuffle=True)
    child.batches[0][1] = replace(child.batches[0][1], reshuffled=False)
    assert verify(child.file(), CATALOGUE).first_bad_seq == 1


def test_a_forks_position_reaches_each_audience_filtered():
    parent = duel()
    child = forked(parent, at_priority(parent, 1))
    state = child.replay().state_at(1)
    hidden = {entry.name for entry in state.players[1].deck} - {entry.name for entry in state.players[0].deck}
    hidden -= {each.card for each in state.objects.values() if each.zone not in ("hand", "library")}
    for audience in (PUBLIC, Audience.of_seat(0)):
        text = b"".join(view_lines(child.game, child.sealed()[:1], audience)).decode()
        assert not [name for name in hidden if json.dumps(name, ensure_ascii=False) in text]


def test_a_fork_that_lies_about_its_position_is_caught_with_the_parent():
    parent = duel()
    child = forked(parent, at_priority(parent, 5))
    child.find(ev.StateSet)[2].state.players[0].library.reverse()
    alone, compared = verify(child.file(), CATALOGUE), verify(child.file(), CATALOGUE, parent=parent.replay())
    assert (alone.ok, alone.complete) == (True, False)
    assert (compared.ok, compared.first_bad_seq) == (False, 1)
    with pytest.raises(ReplayError, match="not the whole record of game duel"):
        verify(child.file(), CATALOGUE, parent=Recording(parent.batches, "another").replay())
    with pytest.raises(ReplayError, match="not a fork"):
        verify(parent.file(), CATALOGUE, parent=parent.replay())


def test_a_fork_a_scenario_and_a_game_that_a_player_has_left_can_be_forked():
    child = forked(duel(), at_priority(duel(), 5), last_turn=8)
    scenario = staged(REBOUND_STIFLED + "  - {by: Ben, concede: true}")
    crowd = play(list(STARTERS.values())[:3], last_turn=3)
    for parent, seq in ((child, 1), (child, 5), (scenario, 2), (crowd, crowd.find(ev.PlayerLeft)[0])):
        grandchild = forked(parent, seq, last_turn=9, reshuffle=True)
        assert verify(grandchild.file(), CATALOGUE, parent=parent.replay()).findings["rules"].status == "passed"


def false_ending():
    live = duel().through(30)
    ended = Recording([*live.batches, [ev.GameEnded((0,), "every opponent has lost", "104.2a")]], secret=bytes(32))
    return ended.lines()


@pytest.mark.parametrize(
    ("lines", "seq", "message"),
    [
        (lambda: duel().through(30).lines(), 20, "the game is not over"),
        (false_ending, 20, "lacks the game's true secret"),
        (lambda: list(view_lines("duel", duel().sealed(), PUBLIC)), 20, "a fork needs the whole record"),
        (lambda: [line.replace(b'"life":20', b'"life":40') for line in duel().lines()], 20, "does not match its hash"),
        (lambda: duel().lines(), 3, "The first batch that can be forked is"),
        (lambda: duel().lines(), 9999, "there is no batch 9999"),
    ],
)
def test_what_cannot_be_forked_is_refused_and_makes_no_log(lines, seq, message, tmp_path, home):
    result = rebound("fork", saved(tmp_path, lines()), "--at", seq)
    assert result.exit_code == 2
    assert message in result.stderr
    assert not home.exists()


@pytest.mark.parametrize("seat", [7, 2**70])
def test_a_made_up_position_that_cannot_be_played_stays_out_of_the_log(seat):
    parent = duel()
    parent.batches[19].append(ev.PriorityGranted(seat))
    with pytest.raises(ReplayError, match=r"cannot play on|do not fit"):
        fork(parent.file(), 20, CATALOGUE, 0)


def test_a_game_that_the_log_still_has_live_is_not_forked_there(tmp_path):
    db = tmp_path / "games.db"
    with SqliteStore(db, "add") as store:
        store.append([duel().through(30).as_append()])
        result = rebound("fork", saved(tmp_path, duel().lines()), "--at", 20, "--db", db)
        assert (result.exit_code, len(store.games(GameFilter()))) == (2, 1)
    assert "still being played" in result.stderr


def test_a_game_with_a_card_that_these_rules_lack_is_not_forked(tmp_path):
    path = saved(tmp_path, duel().lines())
    gone = fold(duel().events()).players[0].deck[0].name
    assert open_replay(path).finished
    with pytest.raises(ReplayError, match="which this Rebound cannot play"):
        fork(ReplayFile.read(path), 20, Catalogue(lambda name: None if name == gone else POOL.get(name)), 0)


@pytest.mark.parametrize("lie", ["key", "card"])
def test_a_fork_that_lies_about_what_an_upgrade_did_is_caught_with_the_parent(lie):
    parent = duel()
    child = forked(parent, at_priority(parent, 5))
    assert verify(child.file(), CATALOGUE, parent=parent.replay()).ok
    lies = {
        "key": ev.KeysRenamed({"Staggershock#triggered1~00000000": ""}),
        "card": ev.CardChanged("Staggershock", POOL["Shock"].printed),
    }
    child.batches[0].insert(3, lies[lie])
    compared = verify(child.file(), CATALOGUE, parent=parent.replay())
    assert (compared.ok, compared.first_bad_seq) == (False, 1)
