import asyncio
import json
import threading

import pytest

from server.limits import Limits
from server.net import table_setup
from server.protocol.parts import FRAME_BYTES, Joiner, in_parts
from server.protocol.replies import Chat, encode_reply
from server.protocol.requests.parsing import parse_request
from server.rules.projector.projector import Refused
from tests.server.net.harness import BURN, caught_up

LONG = Chat(1, 0, 0, "Ann", '"\N{GRINNING FACE}\\' * 200_000)


async def tell_everyone(server, game, *replies):
    followers = (await server.app.registry.get(game)).followers
    for reply in replies:
        followers.tell(lambda _, reply=reply: reply)


def test_parts_fit_a_frame_and_join_to_the_message():
    message, joiner = encode_reply(LONG), Joiner()
    *early, last = parts = in_parts(message)
    assert max(map(len, parts)) <= FRAME_BYTES < len(message)
    assert [joiner.whole(part) for part in early] == [None] * len(early)
    assert joiner.whole(last) == message


async def test_a_socket_with_the_default_limit_gets_a_long_message_and_then_the_next(server):
    duel = await server.duel()
    await tell_everyone(server, duel.game, LONG, Chat(2, 0, 0, "Ann", "short"))
    assert (await duel.asked.next("chat"))["text"] == "short"
    texts = [frame["text"] for frame in duel.asked.frames if frame["type"] == "part"]
    assert json.loads("".join(texts))["text"] == LONG.text


async def test_the_client_joins_parts(server):
    ann, _ = await server.players()
    await tell_everyone(server, ann.game, LONG)
    await caught_up(ann)
    assert ann.chat == [LONG]


async def test_nothing_live_comes_between_the_parts_of_a_message_that_waits_for_its_reader(server):
    duel = await server.duel()
    outbox = next(each.outbox for each in server.app._sessions if each.audience().seat == duel.asked.joined["seat"])
    sending = asyncio.create_task(outbox.send_paced(encode_reply(LONG)))
    await duel.asked.next("part")
    outbox.reply(Chat(2, 0, 0, "Ann", "short"))
    await duel.asked.next("chat")
    assert duel.asked.frames[-2]["last"]
    await sending


def test_only_an_answer_may_be_longer_than_a_message():
    limits, blocks = Limits(), [f"{100_000 + each}>{200_000 + each}" for each in range(24_000)]
    frame = json.dumps({"decision": 1, "choice": blocks, "type": "answer"})
    assert limits.message_bytes < len(frame) < limits.frame_bytes
    assert parse_request(frame, limits).choice == blocks
    with pytest.raises(Refused, match="65536 bytes"):
        parse_request(json.dumps({"type": "say", "text": "answer"}) + " " * limits.message_bytes, limits)


async def test_long_decklists_keep_nobody_from_a_seat_or_from_checking_a_short_one(server, monkeypatch):
    gate, check = threading.Event(), table_setup.check_deck

    def slow_if_long(text, *rest):
        if text.count("\n") > 1000:
            gate.wait()
        return check(text, *rest)

    monkeypatch.setattr(table_setup, "check_deck", slow_if_long)
    names = "\n".join(f"1 Card {number}" for number in range(2000))
    try:
        checker, creator = await server.socket(), await server.socket()
        await checker.send("check_deck", deck=names)
        await creator.send("create", bots=[{"kind": "random", "deck": names}])
        ann, _ = await server.players(allow=["Staggershock"])
        assert not (await ann.check_deck(BURN)).problems
    finally:
        gate.set()
    assert (await checker.next("deck_checked"))["problems"]
