"""`rebound serve` as a real process: killed, stopped, starved of disk, and started wrongly."""

import asyncio
import json
import os
import random
import socket
import sys
from contextlib import AsyncExitStack
from importlib.metadata import version

import pytest

from events import fold
from events.log import SqliteStore, all_batches
from server.client import ServerError, connect
from server.rules.versions import current_version
from tests.server.net.harness import BURN, PATIENCE_SECONDS, Burner, Lobby, http, rebound, server_process

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


def logged(home, game):
    with SqliteStore(home / "games.db", "read") as store:
        return list(all_batches(store, game))


class Assassin(Burner):
    """Kills the server as it is asked for the first decision that suits, so that this decision is open."""

    def __init__(self, process, suits):
        super().__init__()
        self.process, self.suits = process, suits

    def choose(self, view, decision):
        if self.suits(decision):
            self.process.kill()
            self.process.wait()
        return super().choose(view, decision)


@posix_only
@pytest.mark.slow
async def test_after_kill_9_every_batch_seen_is_there_and_the_same_decision_is_open(tmp_path):
    dice, port, loop = random.Random(2), 0, asyncio.get_running_loop()
    # A rebounding spell is offered, and then aimed, in the middle of its trigger's resolution.
    moments = ["mulligan", "timed", "cast_offer", "targets", "timed", "timed", "never"]
    async with asyncio.timeout(PATIENCE_SECONDS), AsyncExitStack() as stack:
        players, left_open = [], None
        for moment in moments:
            with server_process(tmp_path, port) as process:
                port = process.port
                if not players:
                    players = [await stack.enter_async_context(connect(process.url, patience=0)) for _ in range(3)]
                    invitation = await players[0].create(3, auto_pass=False)
                    for player in players:
                        await player.join(invitation, "Ann", BURN)
                else:
                    seen = [dict(player.hashes) for player in players]
                    log = logged(tmp_path, invitation.game)
                    hashes = {batch.seq: batch.hash.hex() for batch in log}
                    assert all(each.items() <= hashes.items() for each in seen)
                    for player in players:
                        await player.reconnect()
                    assert all(player.hashes == hashes for player in players)
                    asked = fold(event for batch in log for event in batch.open().events).decision
                    assert await players[asked.seat].wait() == asked
                    assert left_open in ("timed", asked.kind)
                if moment == "timed":
                    loop.call_later(dice.uniform(0.005, 0.04), process.kill)
                bot = Assassin(process, lambda decision, moment=moment: decision.kind == moment)
                ends = await asyncio.gather(*(player.play(bot) for player in players), return_exceptions=True)
                assert [end and end.code for end in ends] == [None if moment == "never" else "unavailable"] * 3
                left_open = moment
    assert all(len(player.hashes) == len(logged(tmp_path, invitation.game)) for player in players)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk_refuses_the_answer_and_loses_nothing(tmp_path):
    import resource

    with server_process(tmp_path) as process:
        async with (
            asyncio.timeout(PATIENCE_SECONDS),
            connect(process.url, patience=0) as ann,
            connect(process.url, patience=0) as bob,
        ):
            invitation = await ann.create()
            await ann.join(invitation, "Ann", BURN)
            await bob.join(invitation, "Bob", BURN)
            unlimited = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
            room = (tmp_path / "games.db-wal").stat().st_size + 100_000
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (room, unlimited[1]))
            ends = await asyncio.gather(ann.play(Burner()), bob.play(Burner()), return_exceptions=True)
            assert [end.code for end in ends] == ["unavailable"] * 2
            assert (await http(process.address, "GET /healthz"))[0] == 503

            refused, seen = ann.view.decision, dict(ann.hashes)
            await asyncio.gather(ann.reconnect(), bob.reconnect())
            assert (ann.view.decision, ann.hashes) == (refused, seen)
            assert {batch.seq: batch.hash.hex() for batch in logged(tmp_path, ann.game)} == seen

            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, unlimited)
            await asyncio.gather(ann.play(Burner()), bob.play(Burner()))
            assert (await http(process.address, "GET /healthz"))[0] == 200
        process.terminate()
        complaints = process.stderr.read()
        assert "Cannot write to the log" in complaints and "Traceback" not in complaints


@posix_only
async def test_sigterm_ends_cleanly_and_an_answer_sent_again_after_the_restart_counts_once(tmp_path):
    async with AsyncExitStack() as sockets:
        with server_process(tmp_path) as process:
            duel = await Lobby(process.address, sockets).duel()
            answer = {"decision": duel.decision["id"], "choice": duel.decision["default"]}
            await duel.asked.ask("answer", "batch", **answer)
            process.terminate()
            assert (await duel.other.next())["code"] == "unavailable"
            assert await asyncio.to_thread(process.wait, PATIENCE_SECONDS) == 0
            said = [json.loads(line) for line in process.stderr]
            assert [(line["level"], line.get("address")) for line in said] == [
                ("info", process.address),
                ("info", None),
            ]
            assert not (tmp_path / "games.db-wal").exists()
        with server_process(tmp_path) as process:
            back = await Lobby(process.address, sockets).socket()
            await back.ask("resume", "synced", game=duel.game, token=duel.asked.joined["token"])
            assert (await back.ask("answer", **answer))["code"] == "stale_decision"
            assert len(logged(tmp_path, duel.game)) == 4


def assert_stops(result, cause):
    assert result.returncode == 2
    assert cause in result.stderr and "Traceback" not in result.stderr


async def test_a_second_server_on_the_same_file_stops_and_the_first_goes_on(tmp_path):
    with server_process(tmp_path) as process:
        assert_stops(rebound(tmp_path, "serve", "--port", 0), "Another server is running")
        async with connect(process.url, patience=0) as client:
            await client.create()
    with pytest.raises(ServerError):
        await client.create()


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_stops(rebound(tmp_path, "serve", "--port", taken.getsockname()[1]), "in use")


@pytest.mark.parametrize(
    ("db", "cause"),
    [
        ("mysql://ann:hunter2@127.0.0.1/games", "starts with postgresql://"),
        ("{home}/notes.txt", "not a database"),
        ("{home}/notes.txt/games.db", "Cannot open the log"),
        ("{home}", "Cannot open the log"),
    ],
)
def test_a_log_that_cannot_be_used(tmp_path, db, cause):
    (tmp_path / "notes.txt").write_text("Buy more Mountains.\n" * 20)
    result = rebound(tmp_path, "serve", "--port", 0, "--db", db.format(home=tmp_path))
    assert_stops(result, cause)
    assert "hunter2" not in result.stderr


def test_the_version_names_the_release_and_its_rules(tmp_path):
    told = rebound(tmp_path, "--version")
    assert (told.returncode, told.stdout) == (
        0,
        f"rebound {version('rebound-server')}, rules version {current_version()}\n",
    )
