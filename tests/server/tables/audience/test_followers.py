"""Every follower gets every batch once, in order, and only its own decisions."""

import asyncio
import json
import socket

import pytest
from prometheus_client import REGISTRY
from websockets.exceptions import ConnectionClosed

from events.log import hash_token
from server.net import outbox
from server.tables.audience import followers
from server.tables.requests import playing
from tests.server.net.harness import BURN, Burner, play_until, serving

BOTS = [{"kind": "random", "deck": BURN}] * 2


async def to_the_end(follower):
    while not any(event["type"] == "game_ended" for batch in follower.batches[-1:] for event in batch["events"]):
        assert (await follower.next("batch"))["type"] == "batch"


async def test_a_joiner_gets_its_seat_then_the_history_then_its_own_batch_live(server):
    duel = await server.duel()
    second = max(duel.asked, duel.other, key=lambda each: each.joined["seat"])
    shape = [(frame["type"], frame.get("seq")) for frame in second.frames]
    assert shape == [("joined", None), ("batch", 1), ("batch", 2), ("synced", 2), ("batch", 3)]


async def test_a_decision_has_its_whole_shape_and_goes_to_its_seat_alone(server):
    duel = await server.duel()
    assert duel.decision.keys() >= {"id", "kind", "prompt", "options", "min", "max", "default"}
    assert all(option.keys() >= {"id", "label", "action", "objects"} for option in duel.decision["options"])
    assert not any("decision" in batch for batch in duel.other.batches)
    spectator = await server.socket()
    assert (await spectator.ask("watch", "synced", game=duel.game))["decision"] is None
    assert "Staggershock" not in json.dumps(spectator.frames)


@pytest.mark.parametrize("after", [0, 2, 3])
async def test_resuming_gives_the_missed_batches_and_the_decision_only_in_synced(server, after):
    duel, back = await server.duel(), await server.socket()
    synced = await back.ask("resume", "synced", game=duel.game, token=duel.asked.joined["token"], after=after)
    assert (synced["seq"], synced["seat"], synced["decision"]) == (3, duel.asked.joined["seat"], duel.decision)
    live = [{key: value for key, value in batch.items() if key != "decision"} for batch in duel.asked.batches]
    assert back.batches == live[after:]


async def test_spectators_who_arrive_while_a_game_races_on_miss_and_repeat_nothing(server):
    pacer = await server.socket()
    game = (await pacer.ask("create", "created", bots=BOTS))["game"]
    await pacer.ask("watch", "synced", game=game)
    spectators = []
    for after in range(20):
        spectators.append(await server.socket())
        await spectators[-1].send("watch", game=game, after=after % 4)
    await asyncio.gather(*map(to_the_end, spectators))
    log = list(server.logged(game).items())
    for after, spectator in enumerate(spectators):
        assert [(batch["seq"], batch["hash"]) for batch in spectator.batches] == log[after % 4 :]
    assert any(spectator.frames[-1]["type"] == "batch" for spectator in spectators), "none came in mid-game"


async def test_a_batch_committed_during_a_catch_up_waits_its_turn(server, monkeypatch):
    duel, late, read = await server.duel(), await server.socket(), server.services.log.read

    async def overtaken(query):
        seat, number = duel.asked.joined["seat"], duel.decision["id"]
        await playing.answer(await server.app.registry.get(duel.game), seat, number, duel.decision["default"])
        return await read(query)

    monkeypatch.setattr(server.services.log, "read", overtaken)
    synced = await late.ask("resume", "synced", game=duel.game, token=duel.asked.joined["token"])
    await late.next("batch")
    assert [frame["seq"] for frame in late.frames] == [1, 2, 3, 3, 4]
    assert synced["decision"] is None


async def test_a_live_batch_is_encoded_once_for_each_audience(server, monkeypatch):
    duel, spectators = await server.duel(), [await server.socket() for _ in range(5)]
    for spectator in spectators:
        await spectator.ask("watch", "synced", game=duel.game)
    encoded, encode = [], followers.encode_reply
    monkeypatch.setattr(followers, "encode_reply", lambda reply: encoded.append(reply) or encode(reply))
    await duel.asked.send("concede")
    await asyncio.gather(*map(to_the_end, spectators))
    assert len(encoded) == 3


async def test_a_reader_that_stalls_is_cut_off_and_the_game_goes_on(tmp_path):
    async with serving(tmp_path, backlog_bytes=10_000) as server:
        duel, stalled = await server.duel(), await server.socket()
        await stalled.ask("watch", "synced", game=duel.game)
        stalled.websocket.transport.pause_reading()
        stalled.websocket.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        dropped = REGISTRY.get_sample_value("rebound_readers_dropped_total")
        # No game is long enough to fill the system's own buffers, so the filler goes straight to the outbox.
        [box] = (await server.app.registry.get(duel.game)).followers._followers[followers.Audience("public")]
        for _ in range(2000):
            box.deliver(b" " * 10_000)
        assert REGISTRY.get_sample_value("rebound_readers_dropped_total") == dropped + 1
        await duel.asked.ask("concede", "batch")
        stalled.websocket.transport.abort()


async def test_a_catch_up_cannot_hold_back_more_than_the_backlog(tmp_path, monkeypatch):
    async with serving(tmp_path, backlog_bytes=1) as server:
        host, late = await server.socket(), await server.socket()
        stuck = asyncio.Event()
        monkeypatch.setattr(outbox.Outbox, "send_paced", lambda *_: stuck.wait())
        await late.send("watch", game=(await host.ask("create", "created", bots=BOTS))["game"])
        with pytest.raises(ConnectionClosed):
            await late.next()
        stuck.set()


async def test_tokens_and_the_secret_are_in_no_frame_log_line_or_event(server, tmp_path, caplog):
    caplog.set_level(1)
    duel = await server.duel()
    await duel.asked.ask("concede", "batch")
    keys = server.store.keys(duel.game)
    tokens = [duel.created["invite"], duel.asked.joined["token"], duel.other.joined["token"]]
    assert set(map(hash_token, tokens)) == {
        keys.invite_hash,
        *(seat.token_hash for seat in server.store.seats(duel.game)),
    }
    stored = b"".join(file.read_bytes() for file in [tmp_path / "games.db", tmp_path / "games.db-wal"])
    logged = "".join(record.getMessage() for record in caplog.records if record.name != "websockets.client")
    assert not any(token.encode() in stored or token[:8] in logged for token in tokens)
    assert '"type"' not in logged
    assert keys.secret.hex() not in json.dumps(duel.asked.frames)


async def test_a_second_connection_for_a_seat_replaces_the_first(server):
    duel, second = await server.duel(), await server.socket()
    synced = await second.ask("resume", "synced", game=duel.game, token=duel.asked.joined["token"])
    assert (await duel.asked.next())["code"] == "replaced"
    await duel.asked.websocket.wait_closed()
    await second.ask("answer", "batch", decision=synced["decision"]["id"], choice=synced["decision"]["default"])
    assert (await duel.other.next("batch"))["seq"] == 4


async def test_a_resume_that_is_refused_replaces_nobody(server):
    duel, second = await server.duel(), await server.socket()
    assert (await second.ask("resume", game=duel.game, token=duel.asked.joined["token"], after=9))["code"] == "bad_seq"
    await duel.asked.ask("concede", "batch")


async def test_a_spectator_who_vanishes_does_not_touch_the_game(server):
    duel, spectator = await server.duel(), await server.socket()
    await spectator.ask("watch", "synced", game=duel.game)
    spectator.websocket.transport.abort()
    await duel.asked.ask("answer", "batch", decision=duel.decision["id"], choice=duel.decision["default"])
    await duel.asked.send("concede")
    await to_the_end(duel.other)


async def test_a_plain_table_sends_only_the_plain_messages(server):
    duel = await server.duel()
    await duel.asked.send("concede")
    await to_the_end(duel.other)
    await duel.other.ask("receipt", "receipt")
    assert {frame["type"] for frame in duel.other.frames} <= {"created", "joined", "batch", "synced", "receipt"}
    assert not any("clock" in frame for frame in duel.other.frames)


async def test_a_ref_comes_back_with_done_or_with_the_error(server):
    duel = await server.duel()
    assert (await duel.asked.ask("cancel", decision=0, ref=7))["ref"] == 7
    assert await duel.asked.ask("offer_draw", "done", ref=8) == {"type": "done", "ref": 8}
    assert duel.asked.frames[-2]["events"] == [{"type": "draw_offered", "seat": duel.asked.joined["seat"]}]


async def test_a_cancelled_cast_names_its_card_to_nobody_else(server):
    players, spectator = await server.players(), await server.socket()
    await spectator.ask("watch", "synced", game=players[0].game)
    asked, other, targets = await play_until(players, lambda decision: decision.kind == "targets", Burner())
    await asked.cancel(targets)
    await spectator.ask("look", "listing", game=asked.game)
    assert len(spectator.batches) == len(asked.hashes) and targets.card == "Staggershock"
    assert "Staggershock" not in json.dumps(spectator.frames) + (await other.export("public")).decode()


async def test_no_socket_is_compressed(server):
    offered = (await server.socket(compression="deflate")).websocket
    assert "Sec-WebSocket-Extensions" in offered.request.headers and not offered.protocol.extensions
