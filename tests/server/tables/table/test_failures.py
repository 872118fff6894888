"""After any failure a game is dropped, its followers are told, and it comes back from the log."""

import asyncio
import threading
from contextlib import suppress

import pytest

from events.log import LogError
from server.rules.projector.projector import Projector
from server.tables.table.hosted_bot import HostedBot
from server.tables.table.table import Unavailable
from tests.server.net.harness import BURN


def answer_for(duel):
    return {"decision": duel.decision["id"], "choice": duel.decision["default"]}


async def resumed(server, duel):
    back = await server.socket()
    return back, await back.ask("resume", "synced", game=duel.game, token=duel.asked.joined["token"])


async def test_nobody_hears_of_a_batch_until_it_is_durable(server, monkeypatch):
    duel, append = await server.duel(), server.store.append
    began, may_finish = threading.Event(), threading.Event()

    def slow(appends):
        began.set()
        may_finish.wait()
        return append(appends)

    monkeypatch.setattr(server.store, "append", slow)
    await duel.asked.send("answer", **answer_for(duel))
    await asyncio.to_thread(began.wait)
    try:
        _, synced = await resumed(server, duel)
        receipt = await duel.other.ask("receipt", "receipt")
    finally:
        may_finish.set()
    assert (synced["seq"], synced["decision"], receipt["seq"], len(duel.other.batches)) == (3, duel.decision, 3, 3)
    assert (await duel.other.next("batch"))["seq"] == 4


@pytest.mark.parametrize("landed", [False, True])
async def test_after_an_uncertain_commit_the_log_decides(server, monkeypatch, landed):
    duel, append = await server.duel(), server.store.append

    def uncertain(appends):
        if landed:
            append(appends)
        raise LogError("The connection was lost during the commit.")

    with monkeypatch.context() as patch:
        patch.setattr(server.store, "append", uncertain)
        assert (await duel.asked.ask("answer", **answer_for(duel)))["code"] == "unavailable"
    assert (await duel.other.next("batch"))["code"] == "unavailable"
    await duel.other.websocket.wait_closed()
    back, synced = await resumed(server, duel)
    assert synced["seq"] == 3 + landed
    await back.ask("answer", "error" if landed else "batch", **answer_for(duel))
    assert len(server.logged(duel.game)) == 4


async def test_a_bug_in_one_game_leaves_its_log_and_other_games_alone(server, monkeypatch, caplog):
    duel, bystander, answer = await server.duel(), await server.duel(), Projector.answer

    def half_done(*arguments, **options):
        answer(*arguments, **options)
        raise KeyError("a bug")

    with monkeypatch.context() as patch:
        patch.setattr(Projector, "answer", half_done)
        assert (await duel.asked.ask("answer", **answer_for(duel)))["code"] == "unavailable"
    assert caplog.records[0].game == duel.game and "a bug" in caplog.text
    await bystander.asked.ask("answer", "batch", **answer_for(bystander))
    _, synced = await resumed(server, duel)
    assert (synced["seq"], synced["decision"]) == (3, duel.decision)


async def test_a_game_that_keeps_failing_is_tried_only_when_asked_for_and_ever_more_rarely(server, monkeypatch):
    began, tries = server.time.now(), []

    def broken(*_):
        tries.append(server.time.now() - began)
        raise KeyError("a bug")

    monkeypatch.setattr(HostedBot, "move", broken)
    bots = [{"kind": "random", "deck": BURN}] * 2
    game = (await (await server.socket()).ask("create", "created", bots=bots))["game"]
    for _ in range(80):
        with suppress(Unavailable):
            await server.app.registry.get(game)
        for _ in range(10):
            await asyncio.sleep(0)
        server.time.advance(125)
    assert tries == [0, 0, 250, 750, 1750, 3750, 8750]
