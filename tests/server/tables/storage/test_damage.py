"""A game that was changed in the log is refused, alone and with the reason."""

import sqlite3
from contextlib import closing

import pytest

from server.client import ServerError
from tests.postgres import sql
from tests.replays.commands import rebound, rebound_json
from tests.server.net.harness import on_the_move, play_until, refusal, serving


def tamper(log, statement, *values):
    with closing(sqlite3.connect(log)) as db, db:
        for (trigger,) in db.execute("SELECT name FROM sqlite_master WHERE name GLOB '*_no_*'").fetchall():
            db.execute(f"DROP TRIGGER {trigger}")
        assert db.execute(statement, values).rowcount


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE batches SET body = CAST(replace(body, 'Bob', 'Job') AS BLOB) WHERE game = ?", "batch 3 does not"),
        ("UPDATE batches SET body = CAST(body AS TEXT) WHERE game = ? AND seq = 2", "batch 2 does not"),
        ("UPDATE batches SET salt = zeroblob(32) WHERE game = ? AND seq = 1", "batch 1 does not"),
        ("UPDATE batches SET hash = zeroblob(32) WHERE game = ? AND seq = 4", "batch 4 does not"),
        ("DELETE FROM batches WHERE game = ? AND seq = 2", "batch 2 is missing"),
        ("DELETE FROM batches WHERE game = ? AND seq = 4", "its result"),
        ("DELETE FROM batches WHERE game = ?", "batches are missing"),
        ("UPDATE games SET secret = randomblob(32) WHERE game = ?", "its secret"),
        ("UPDATE endings SET winners = '[0,1]' WHERE game = ?", "its result"),
    ],
)
async def test_a_changed_game_is_refused_and_named_by_a_backup(server, tmp_path, monkeypatch, caplog, statement, cause):
    bad, good, back = await server.duel(), await server.duel(), await server.client()
    await bad.asked.ask("concede", "batch")
    server.app.registry.evict_all()
    tamper(server.log, statement, bad.game)
    for _ in range(2):
        with pytest.raises(ServerError, match=cause) as refused:
            await back.resume(bad.game, bad.asked.joined["token"])
        assert refused.value.code == "damaged_game"
    assert caplog.records[-1].game == bad.game
    await back.resume(good.game, good.asked.joined["token"])
    await back.concede()

    monkeypatch.setenv("REBOUND_HOME", str(tmp_path))
    made = rebound("backup", tmp_path / "backup")
    assert (made.exit_code, made.stdout) == (1, "") and bad.game in made.stderr and good.game not in made.stderr
    assert rebound("export", good.game, "--db", tmp_path / "backup/games.db", "-o", tmp_path / "good").exit_code == 0


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games SET terms = replace(terms, '{', 'z') WHERE game = ?",
        "UPDATE games SET terms = CAST(x'fb' AS TEXT) || substr(terms, 2) WHERE game = ?",
        "UPDATE games SET secret = 7 WHERE game = ?",
        "UPDATE seats SET deck = replace(deck, '[', '{') WHERE game = ?",
        "UPDATE notes SET body = replace(body, 'said', 'sail') WHERE game = ?",
    ],
)
async def test_a_row_that_cannot_be_read_harms_its_own_game_alone(server, tmp_path, monkeypatch, statement):
    bad, good, client = await server.duel(listed=True), await server.duel(listed=True), await server.socket()
    await bad.asked.ask("say", "chat", text="Hello")
    server.app.registry.evict_all()
    tamper(server.log, statement, bad.game)
    assert (await client.ask("watch", game=bad.game))["code"] == "damaged_game"
    assert good.game in [table["game"] for table in (await client.ask("lobby", "lobby"))["tables"]]
    server.time.advance(73 * 3_600_000)
    await server.app.sweep()
    assert server.store.summary(good.game).status == "finished"

    monkeypatch.setenv("REBOUND_HOME", str(tmp_path))
    listed = rebound("games")
    assert good.game in listed.stdout and bad.game in listed.output
    assert bad.game in rebound_json("backup", tmp_path / "backup", status=1)["problems"][0]
    assert rebound_json("copy", "--to", tmp_path / "copy.db", status=1)["damaged"] == [bad.game]
    assert [each["game"] for each in rebound_json("games", "--db", tmp_path / "copy.db")["games"]] == [good.game]


async def test_damage_to_a_game_in_memory_is_neither_shown_nor_rewound_to(server):
    token = server.judge_token()
    players = await server.players(judge=token)
    judge = await server.judge(players[0].game, token)
    await play_until(players, lambda decision: decision.kind == "priority")
    tamper(server.log, "UPDATE batches SET body = CAST(replace(body, 'Bob', 'Job') AS BLOB)")
    assert await refusal((await server.client()).watch(judge.game)) == "damaged_game"
    assert await refusal(judge.judging.rewind(len(players[0].hashes))) == "damaged_game"
    assert (await on_the_move(players))[-1].kind == "priority"


async def test_a_deck_that_was_changed_while_it_waited_is_not_played(server):
    ann, bob = await server.client(), await server.client()
    await ann.join(invitation := await ann.create(), "Ann", "40 Mountain")
    server.app.registry.evict_all()
    tamper(server.log, "UPDATE seats SET deck = replace(deck, ':40', ':48')")
    assert await refusal(bob.join(invitation, "Bob", "40 Mountain")) == "damaged_game"


async def test_other_games_still_expire(server):
    duels = [await server.duel() for _ in range(3)]
    server.app.registry.evict_all()
    games = sorted(duel.game for duel in duels)
    tamper(server.log, "UPDATE batches SET salt = zeroblob(32) WHERE game = ?", games[0])
    server.time.advance(73 * 3_600_000)
    await server.app.sweep()
    assert [server.store.summary(game).status for game in games] == ["playing", "finished", "finished"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE rebound.batches SET body = set_bit(body, 83, 1 - get_bit(body, 83)) WHERE seq = 3", "batch 3 does"),
        ("DELETE FROM rebound.batches WHERE seq = 3", "last batches are missing"),
        ("UPDATE rebound.games SET terms = 'z}'", "its terms"),
        ("UPDATE rebound.seats SET body = replace(body, 'Mountain', 'Fountain')", "its deck"),
    ],
)
async def test_every_node_of_a_cluster_says_why(database, tmp_path, change, cause):
    settings = {"database": database, "lease_seconds": 3600}
    async with serving(tmp_path, **settings) as first, serving(tmp_path, **settings) as second:
        duel = await first.duel()
        first.app.registry.evict_all()
        sql(database, f"SET session_replication_role = replica; {change}")
        for node in (first, second):
            assert cause in (await (await node.socket()).ask("watch", game=duel.game))["message"]
    assert duel.game in rebound_json("backup", tmp_path / "backup", "--db", database, status=1)["problems"][0]
    assert rebound_json("copy", "--db", database, "--to", tmp_path / "copy.db", status=1)["damaged"] == [duel.game]
