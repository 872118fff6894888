"""What is different with two nodes: relays, mirrors, and games that change hands."""

import asyncio
import json
import socket

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from events import vocabulary as ev
from events.log import GameFilter, group_commit
from server.client import Clock, ClockReading, ServerError
from server.net.addresses import address_for_nodes
from tests.postgres import running_postgres, sql
from tests.server.net.harness import BURN, Burner, assert_verifies, caught_up, on_the_move, refusal, serving

pytestmark = pytest.mark.slow

CLOCK = Clock(bank=60_000, free=5_000, idle=300_000)


async def until(holds):
    while not holds():
        await asyncio.sleep(0.01)


async def seated(host, *nodes, **table):
    """A player on each of the nodes, at a table that `host` owns."""
    invitation, players = await (await host.client()).create(**table), [await node.client() for node in nodes]
    for player in players:
        await player.join(invitation, "Ann", BURN)
    await caught_up(*players)
    return players


def end_lease(database, node):
    sql(database, "DELETE FROM rebound.nodes WHERE node = %s", (node.services.cluster.node.id,))


async def test_a_table_is_found_in_another_nodes_lobby_and_played_from_both(nodes, tmp_path):
    ann, bob, browser = await nodes[0].client(), await nodes[1].client(), await nodes[1].client()
    lobby = browser.lobby()
    assert await anext(lobby) == ()
    await ann.join(await ann.create(listed=True), "Ann", BURN)
    await bob.join((await anext(lobby))[0], "Bob", BURN)
    await asyncio.gather(ann.play(Burner()), bob.play(Burner()))
    assert ann.hashes == bob.hashes == nodes[1].logged(ann.game)
    await assert_verifies(bob, tmp_path)


async def test_a_node_follows_a_game_once_and_only_while_it_has_spectators(nodes):
    owner, edge = nodes
    duel, spectators = await owner.duel(), [await edge.socket() for _ in range(20)]
    await asyncio.gather(*(each.ask("watch", "synced", game=duel.game) for each in spectators))
    followers = (await owner.app.registry.get(duel.game)).followers
    assert [len(group) for audience, group in followers._followers.items() if audience.role == "public"] == [1]
    await duel.asked.ask("concede", "batch")
    for each in spectators:
        await each.next("batch")
        assert {batch["seq"]: batch["hash"] for batch in each.batches} == owner.logged(duel.game)
        assert "Staggershock" not in json.dumps(each.frames)
        await each.websocket.close()
    await until(lambda: len(followers.audiences) == 2)


async def test_a_late_spectator_is_told_the_same_on_either_node(nodes):
    owner, edge = nodes
    ann, bob = await owner.players(clock=CLOCK, best_of=3)

    async def told_after(milliseconds, game):
        await (await edge.client()).watch(game)
        owner.time.advance(milliseconds)
        near, far = await owner.socket(), await edge.socket()
        for each in (near, far):
            await each.ask("watch", "synced", game=game, after=1)
        assert near.frames == far.frames
        return far.frames

    assert (await told_after(7_000, ann.game))[-1]["clock"]["bank"] == 58_000
    await ann.concede()
    await bob.next_game()
    assert (await told_after(1_000, bob.game))[0]["starts_in"] == 299_000


async def test_a_socket_that_was_refused_or_has_left_can_go_to_a_game_on_any_node(nodes):
    far, near = [await (await node.socket()).ask("create", "created") for node in nodes]
    ann = await nodes[1].socket()
    assert (await ann.ask("resume", game=far["game"], token="wrong", ref=1))["code"] == "bad_token"
    assert (await ann.ask("watch", game=far["game"], after=9))["code"] == "bad_seq"
    assert (await ann.ask("watch", game="no such\0game"))["code"] == "unknown_game"
    await ann.join(far)
    assert (await ann.ask("watch", game=near["game"]))["code"] == "already_following"
    await ann.send("leave")
    await ann.join(near)
    assert [nodes[0].store.summary(each["game"]).players for each in (far, near)] == [(), ("Ann",)]


async def test_a_refused_join_leaves_the_socket_in_the_lobby(nodes):
    host, ann = await nodes[0].socket(), await nodes[1].socket()
    private = await host.ask("create", "created")
    await ann.ask("lobby", "lobby")
    assert (await ann.ask("join", game=private["game"], name="Ann", deck=BURN))["code"] == "bad_invite"
    public = await host.ask("create", "created", listed=True)
    while not (tables := (await ann.next("lobby"))["tables"]):
        pass
    assert [table["game"] for table in tables] == [public["game"]]


async def test_a_client_cannot_pass_for_a_node(nodes):
    owner, edge = nodes
    for headers in ({}, {"Authorization": f"Bearer {edge.services.cluster.node.secret}"}):
        with pytest.raises(InvalidStatus, match="404"):
            await connect(f"ws://{owner.address}/relay", additional_headers=headers, proxy=None)
    ann = await edge.socket()
    await ann.join(await (await owner.socket()).ask("create", "created"))
    for frame in (b"following?", b"mirror anything", "{"):
        await ann.websocket.send(frame)
        assert (await ann.next())["code"] == "bad_message"


async def test_a_game_is_reviewed_and_forked_from_a_node_that_does_not_own_it(nodes):
    owner, edge = nodes
    ann, bob = await owner.players()
    await asyncio.gather(ann.play(Burner()), bob.play(Burner()))
    spectator, player, forked = [await edge.socket() for _ in range(3)]
    await spectator.ask("watch", "synced", game=ann.game)
    assert (await spectator.ask("explain", "explained", card="Staggershock"))["copies"]
    assert [(await spectator.ask(each))["code"] for each in ("verify", "pause")] == ["not_seated", "not_judge"]
    await player.ask("resume", "synced", game=ann.game, token=ann.token)
    fork = await player.ask("fork", "forked", seq=len(ann.hashes) // 2)
    await forked.ask("resume", "synced", game=fork["game"], token=fork["tokens"][0])
    await forked.ask("concede", "batch")
    # The fork is this node's, and checking it takes the record of its parent, which is not.
    verified = await forked.ask("verify", "verified")
    assert verified["ok"] and f"is that of game {ann.game}" in verified["findings"]["rules"]["detail"]
    assert list(edge.app.registry._tables) == [fork["game"]]


@pytest.mark.parametrize("same", [True, False])
async def test_two_nodes_that_make_a_round_at_once_make_one(nodes, same):
    token, pairings = nodes[0].judge_token(), [[f"Ann {table}", f"Bob {table}"] for table in range(10)]
    first, second = [(await node.client()).judging.create_round for node in nodes]
    attempts = first(token, "One", pairings), second(token, "One", pairings if same else pairings[::-1])
    made = await asyncio.gather(*attempts, return_exceptions=True)
    assert len(nodes[0].store.games(GameFilter(round="One"))) == 10
    refused = [each.code for each in made if isinstance(each, ServerError)]
    assert (made[0] == made[1], refused) == ((True, []) if same else (False, ["round_exists"]))


async def test_a_game_that_leaves_memory_is_free_for_any_node(nodes):
    first, second = nodes
    created = await (await first.socket()).ask("create", "created")
    for _ in range(2):
        await first.app.sweep()
    await (await second.socket()).join(created)
    assert (list(first.app.registry._tables), list(second.app.registry._tables)) == ([], [created["game"]])


@pytest.mark.parametrize("message", [{"type": "concede"}, {"type": "say", "text": "From the past"}])
async def test_an_owner_that_has_not_noticed_its_loss_cannot_write(nodes, database, monkeypatch, message):
    old, new = nodes
    duel, back = await old.duel(), await new.socket()
    monkeypatch.setattr(old.store.leases, "renew", lambda node, _: {node.id})
    monkeypatch.setattr(old.store.leases, "join", lambda *_: None)
    end_lease(database, old)
    await back.ask("resume", "synced", game=duel.game, token=duel.asked.joined["token"])
    assert (await duel.asked.ask(**message))["code"] == "unavailable"
    assert (len(new.logged(duel.game)), new.store.notes(duel.game)) == (3, [])
    await back.ask("answer", "batch", decision=duel.decision["id"], choice=duel.decision["default"])


@pytest.mark.usefixtures("postgres")
async def test_an_owner_whose_claim_a_crash_undid_sends_its_players_away(tmp_path, monkeypatch):
    # The slow pulse and WAL writer only widen the moment in which a claim is not yet on disk.
    monkeypatch.setattr(group_commit, "_PULSE_SECONDS", 3600)
    with running_postgres("wal_writer_delay=10s") as postgres, postgres.database() as database:
        settings = {"database": database, "lease_seconds": 3600}
        async with serving(tmp_path, **settings) as first, serving(tmp_path, **settings) as second:
            duel, waiting, moving = await first.duel(), await first.socket(), await second.socket()
            first.app.registry.evict_all()
            await first.app.registry.sweep()
            await first.services.log.write(lambda store: store.pulse())
            await waiting.ask("resume", "synced", game=duel.game, token=duel.other.joined["token"])
            await asyncio.to_thread(postgres.crash)
            await asyncio.to_thread(postgres.start)
            assert sql(database, "SELECT node FROM rebound.heads") == [(None,)]
            await moving.send("resume", game=duel.game, token=duel.asked.joined["token"])
            async with asyncio.timeout(20):
                assert (await waiting.next("batch"))["code"] == "unavailable"


async def test_the_loss_of_an_owner_sends_everyone_to_resume_and_is_charged_to_nobody(nodes, database):
    owner, edge = nodes
    players, spectator = await seated(owner, *nodes, clock=CLOCK), await edge.client()
    await spectator.watch(players[0].game)
    asked, _, decision = await on_the_move(players)
    owner.time.advance(50_000)
    end_lease(database, owner)
    for each in (*players, spectator):
        assert await refusal(each._session.until(lambda: False)) == "unavailable"
    back = await edge.client(patience=30)
    await back.resume(asked.game, asked.token)
    assert back.clock == ClockReading(asked.seat, 5_000, 60_000, 300_000)
    await back.answer(decision, decision.default)
    assert not edge.events(asked.game, ev.TimeSpent)


@pytest.mark.parametrize(("lost", "charged"), [(True, []), (False, [45_000])])
async def test_the_loss_of_a_players_node_is_not_charged_but_a_closed_socket_is(
    nodes, database, monkeypatch, lost, charged
):
    owner, edge = nodes
    asked, _, decision = await on_the_move(await seated(owner, edge, edge, clock=CLOCK))
    table, beats, renew = await owner.app.registry.get(asked.game), [], owner.store.leases.renew
    owner.time.advance(50_000)
    if lost:
        # Like a frozen node, it closes nothing.
        monkeypatch.setattr(edge.store.leases, "renew", lambda node, _: {node.id, owner.services.cluster.node.id})
        monkeypatch.setattr(edge.store.leases, "join", lambda *_: None)
        end_lease(database, edge)
    else:
        await asked._session.connection.close()
    await until(lambda: all(audience.seat != asked.seat for audience in table.followers.audiences))
    monkeypatch.setattr(owner.store.leases, "renew", lambda *lease: beats.append(lease) or renew(*lease))
    await until(lambda: len(beats) > 2)
    back = await owner.client()
    await back.resume(asked.game, asked.token)
    await back.answer(decision, decision.default)
    assert [spent.milliseconds for spent in owner.events(asked.game, ev.TimeSpent)] == charged


async def test_a_running_owner_that_cannot_be_reached_is_named_in_the_log(tmp_path, database, caplog):
    async with (
        serving(tmp_path, database=database, lease_seconds=3600) as owner,
        serving(tmp_path, database=database, lease_seconds=2) as edge,
    ):
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            wrong = f"127.0.0.1:{deaf.getsockname()[1]}"
            sql(database, "UPDATE rebound.nodes SET address = %s WHERE address = %s", (wrong, owner.address))
            game = (await (await owner.client()).create()).game
            # It may be refused sooner, if the machine is too busy to keep so short a lease.
            while "--node-address" not in caplog.text:
                assert await refusal((await edge.client()).watch(game)) == "unavailable"
        assert [record.address for record in caplog.records if "--node-address" in record.message] == [wrong]


@pytest.mark.parametrize(
    ("host", "found", "address"),
    [
        ("10.0.0.5", "10.0.0.9", "10.0.0.5:80"),
        ("0.0.0.0", "10.0.0.9", "10.0.0.9:80"),
        ("fd00::1", None, "[fd00::1]:80"),
    ],
)
def test_a_node_gives_the_address_that_it_listens_on_or_else_its_machines(host, found, address):
    assert address_for_nodes(host, 80, lambda: found) == address
