"""Whatever is refused gets a code, and changes nothing."""

import asyncio
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from tests.server.net.harness import BURN


async def assert_unchanged(server, duel):
    assert len(server.logged(duel.game)) == 3
    batch = await duel.asked.ask("answer", "batch", decision=duel.decision["id"], choice=duel.decision["default"])
    assert batch["seq"] == 4


MALFORMED = {
    "empty": "",
    "not JSON": "hello",
    "not an object": "[]",
    "no type": "{}",
    "unknown type": '{"type":"cheat"}',
    "binary": b'{"type":"concede"}',
    "unknown field": '{"type":"concede","seat":1}',
    "missing field": '{"type":"answer","decision":1}',
    "number as text": '{"type":"answer","decision":"1","choice":["seat0"]}',
    "number as boolean": '{"type":"answer","decision":true,"choice":["seat0"]}',
    "number as float": '{"type":"answer","decision":1.0,"choice":["seat0"]}',
    "huge number": '{"type":"watch","game":"g","after":%s}' % ("9" * 5000),
    "negative number": '{"type":"watch","game":"g","after":-1}',
    "text for a list": '{"type":"answer","decision":1,"choice":"seat0"}',
    "lone surrogate": '{"type":"answer","decision":1,"choice":["\\ud800"]}',
    "deep": '{"type":"answer","decision":1,"choice":%s}' % ("[" * 20_000 + "]" * 20_000),
    "quotes without end": "[" * 20 + '"' + '\\"' * 30_000,
    "even match": '{"type":"create","best_of":2}',
    "match as boolean": '{"type":"create","best_of":true}',
    "no bank": '{"type":"create","clock":{"bank":0}}',
    "unknown step": '{"type":"set_stops","stops":{"own":["lunch"]}}',
    "two lines of chat": '{"type":"say","text":"a\\nb"}',
    "short key": '{"type":"join","game":"g","name":"Cy","deck":"","key":"1"}',
    "one seat": '{"type":"create","seats":1}',
    "seven seats": '{"type":"create","seats":7}',
    "two decks": '{"type":"create","bots":[{"kind":"random","starter":"a","deck":"b"}]}',
}


async def test_malformed_and_oversized_messages(server):
    duel, codes = await server.duel(), {}
    oversized = json.dumps({"type": "concede"}) + " " * server.services.limits.message_bytes
    for name, frame in {**MALFORMED, "oversized": oversized}.items():
        await duel.asked.websocket.send(frame)
        codes[name] = (await duel.asked.next("batch", "created")).get("code")
    assert codes == {**dict.fromkeys(MALFORMED, "bad_message"), "oversized": "too_large"}
    await assert_unchanged(server, duel)


async def test_a_frame_too_long_to_read_closes_its_socket(server):
    duel = await server.duel()
    with pytest.raises(ConnectionClosed):
        await duel.other.websocket.send(" " * (server.services.limits.frame_bytes + 1))
        await duel.other.next()
    await assert_unchanged(server, duel)


async def test_answers_that_are_stale_illegal_or_out_of_turn(server):
    duel, stranger, spectator = await server.duel(), await server.socket(), await server.socket()
    await spectator.ask("watch", "synced", game=duel.game)
    number, default = duel.decision["id"], duel.decision["default"]
    for socket, decision, choice, code in [
        (stranger, number, default, "not_following"),
        (spectator, number, default, "not_seated"),
        (duel.other, number, default, "not_your_decision"),
        (duel.asked, number + 1, default, "stale_decision"),
        (duel.asked, number, ["nonsense"], "illegal_choice"),
        (duel.asked, number, [], "illegal_choice"),
    ]:
        assert (await socket.ask("answer", decision=decision, choice=choice))["code"] == code
    assert (await duel.asked.ask("cancel", decision=number))["code"] == "illegal_choice"
    assert (await spectator.ask("concede"))["code"] == "not_seated"
    await assert_unchanged(server, duel)


async def test_an_answer_sent_twice_at_once_counts_once(server):
    duel = await server.duel()
    for _ in range(2):
        await duel.asked.send("answer", decision=duel.decision["id"], choice=duel.decision["default"])
    assert ((await duel.asked.next())["code"], len(server.logged(duel.game))) == ("stale_decision", 4)


async def test_wrong_ways_into_a_game(server):
    duel, stranger, elsewhere = await server.duel(), await server.socket(), await server.duel()
    join = {"game": duel.game, "invite": duel.created["invite"], "name": "Cy", "deck": BURN}
    for type, fields, code in [
        ("watch", {"game": "nowhere\0"}, "unknown_game"),
        ("watch", {"game": duel.game, "after": 4}, "bad_seq"),
        ("resume", {"game": duel.game, "token": elsewhere.asked.joined["token"]}, "bad_token"),
        ("resume", {"game": duel.game, "token": duel.created["invite"]}, "bad_token"),
        ("join", {**join, "invite": elsewhere.created["invite"]}, "bad_invite"),
        ("join", join, "table_full"),
        *(("join", {**join, "name": name}, "bad_message") for name in ("", " ", "\x1b[2J", "a\nb", "\u202eevil")),
        *(("join", {**join, field: "x" * 30_000}, "too_large") for field in ("name", "game", "entropy")),
        ("join", {**join, "deck": "1 Mountain\n" * 2001}, "bad_deck"),
        ("create", {"seats": 3, "best_of": 3}, "bad_table"),
        ("join", {**join, "invite": None}, "bad_invite"),
        ("look", {"game": "nowhere"}, "unknown_game"),
        ("create", {"format": "vintage"}, "bad_table"),
        ("create", {"bots": [{"kind": "os:system"}]}, "bad_table"),
        ("create", {"bots": [{"kind": "random", "starter": "../deck"}]}, "bad_table"),
        ("create", {"bots": [{"kind": "random"}] * 3}, "bad_table"),
        ("create", {"bots": [{"kind": "random", "deck": "999999999 Mountain"}]}, "bad_deck"),
    ]:
        assert (await stranger.ask(type, **fields))["code"] == code, fields
    assert (await duel.other.ask("watch", game=elsewhere.game))["code"] == "already_following"
    await assert_unchanged(server, duel)


async def test_a_bad_deck_has_every_line_named_and_takes_no_seat(server):
    ann = await server.socket()
    created = await ann.ask("create", "created")
    deck = "40 Mountain\n4 Stagershock\n1 Cardboard Box"
    error = await ann.ask("join", game=created["game"], invite=created["invite"], name="Ann", deck=deck)
    assert (error["code"], [problem["line"] for problem in error["problems"]]) == ("bad_deck", [2, 3])
    assert "Stagershock" in error["message"] and "Cardboard Box" in error["message"]
    await ann.join(created, "Zoë 龍 <b>")
    assert ann.joined["seat"] == 0
    assert (await ann.ask("concede"))["code"] == "not_started"


async def test_of_many_who_join_at_once_each_seat_goes_to_one(server):
    sockets = [await server.socket() for _ in range(5)]
    created = await sockets[0].ask("create", "created", seats=3)
    for socket in sockets:
        await socket.send("join", game=created["game"], invite=created["invite"], name="Ann", deck=BURN)
    replies = [await socket.next("joined") for socket in sockets]
    assert sorted(str(reply.get("seat", reply.get("code"))) for reply in replies) == [*"012", *["table_full"] * 2]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(codec=None), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)


async def test_no_damaged_message_changes_a_game_or_goes_unanswered(server, caplog):
    duel, stranger, loop = await server.duel(), await server.socket(), asyncio.get_running_loop()
    # Each is one step from valid, so that a damaged field is reached, and no damage can make it valid.
    nearly = [
        {"type": "answer", "decision": duel.decision["id"], "choice": duel.decision["default"]},
        {"type": "cancel", "decision": duel.decision["id"]},
        {"type": "join", "game": duel.game, "invite": duel.created["invite"], "name": "Cy", "deck": BURN},
        {"type": "resume", "game": duel.game, "token": "wrong", "after": 0},
        {"type": "watch", "game": "wrong", "after": 0},
        {"type": "create", "seats": 2, "format": "wrong", "auto_pass": True, "bots": []},
        {"type": "export", "view": "record"},
        {"type": "ready", "deck": BURN, "entropy": ""},
        {"type": "judge", "game": duel.game, "token": "wrong"},
        {"type": "award", "winners": [0], "text": ""},
        {"type": "call_judge", "text": "", "seq": 1},
        {"type": "set_yield", "object": 11, "on": True},
        {"type": "create_round", "token": "wrong", "name": "One", "pairings": [["Ann", "Bob"]], "clock": {}},
    ]
    damaged = st.sampled_from(nearly).flatmap(
        lambda message: st.dictionaries(st.sampled_from(list(message)), JSON, max_size=1).map(message.__or__)
    )

    async def refusal(socket, frame):
        server.time.advance(10)
        await socket.websocket.send(frame)
        return await socket.next("batch", "created", "joined", "synced", "exported")

    @settings(max_examples=300, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from([duel.other, stranger]), damaged.map(json.dumps) | st.text() | st.binary())
    def fuzz(socket, frame):
        reply = asyncio.run_coroutine_threadsafe(refusal(socket, frame), loop).result()
        assert reply["type"] == "error" and reply["code"] != "unavailable"

    await asyncio.to_thread(fuzz)
    assert not caplog.records
    await assert_unchanged(server, duel)
