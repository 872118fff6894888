"""The client finds its way back by itself."""

import asyncio

import pytest

from events import vocabulary as ev
from server.client import HostedBot, connect
from server.net.outbox import Outbox
from server.protocol.replies import Done, Joined
from tests.server.net.harness import BURN, Burner, on_the_move, refusal, serving


def lose_the_first(monkeypatch, kind):
    """The connection breaks just as the server would send such a reply."""
    reply = Outbox.reply

    def broken(outbox, message):
        if isinstance(message, kind):
            monkeypatch.setattr(Outbox, "reply", reply)
            outbox._socket.transport.abort()
        reply(outbox, message)

    monkeypatch.setattr(Outbox, "reply", broken)


async def test_a_game_is_played_through_a_restart_with_no_help(tmp_path):
    seen, under_way = [], asyncio.Event()

    def note(batch):
        seen.append(batch.seq)
        if batch.seq == 12:
            under_way.set()

    first = serving(tmp_path)
    server = await first.__aenter__()
    async with connect(server.url, note) as ann, connect(server.url) as spectator:
        await ann.join(await ann.create(bots=[HostedBot("random", deck="40 Forest")]), "Ann", BURN)
        await spectator.watch(ann.game)
        playing = asyncio.gather(ann.play(Burner()), spectator.wait())
        await under_way.wait()
        await first.__aexit__(None, None, None)
        assert not ann.view.over
        async with serving(tmp_path, port=int(server.address.split(":")[1])) as server:
            await playing
            assert seen == list(spectator.hashes) == list(server.logged(ann.game))


async def test_a_seat_whose_reply_was_lost_is_found_again(server, monkeypatch):
    ann = await server.client(patience=30)
    invitation = await ann.create()
    lose_the_first(monkeypatch, Joined)
    await ann.join(invitation, "Ann", BURN)
    assert (ann.seat, server.store.summary(ann.game).players) == (0, ("Ann",))


async def test_a_player_whose_ready_started_the_game_need_not_know_that_the_reply_was_lost(server, monkeypatch):
    ann = await server.client(patience=30)
    await ann.join(await ann.create(bots=[HostedBot("random")], best_of=3), "Ann", BURN)
    await ann.concede()
    await ann.next_game()
    lose_the_first(monkeypatch, Done)
    await ann.ready()
    assert (await ann.wait()).kind == "starting_player"


@pytest.mark.parametrize("arrived", [False, True])
async def test_an_answer_on_its_way_counts_once(server, arrived):
    first, _, decision = await on_the_move(await server.players())
    asked = await server.client(patience=30)
    await asked.resume(first.game, first.token)
    if arrived:
        await asked._session.connection.send("answer", decision=decision.id, choice=decision.default)
    await asked._session.connection.close()
    await asked.answer(decision, decision.default)
    assert len(server.events(asked.game, ev.DecisionAnswered)) == 1 and asked.view.decision.id > decision.id


async def test_what_would_count_twice_is_not_sent_again(server, monkeypatch):
    first, _ = await server.players()
    ann = await server.client(patience=30)
    await ann.resume(first.game, first.token)
    lose_the_first(monkeypatch, Done)
    assert await refusal(ann.say("Hello")) == "unavailable"
    await ann.say("Again")
    assert [line.text for line in ann.chat] == ["Hello", "Again"]


async def test_a_client_that_was_replaced_does_not_take_the_seat_back(server):
    first, _ = await server.players()
    old, new = await server.client(patience=30), await server.client()
    await old.resume(first.game, first.token)
    await new.resume(first.game, first.token)
    assert await refusal(old.concede()) == await refusal(old.concede()) == "replaced"
    await new.concede()


async def test_patience_runs_out(tmp_path):
    first = serving(tmp_path)
    async with connect((await first.__aenter__()).url, patience=0.2) as ann:
        await first.__aexit__(None, None, None)
        assert await refusal(ann.create()) == "unavailable"


async def test_a_client_that_is_told_to_wait_finds_a_server_that_starts_later(tmp_path):
    async def visit(**how):
        async with connect(server.url, **how) as ann:
            return await ann.create()

    async with serving(tmp_path) as server:
        pass
    assert await refusal(visit()) == await refusal(visit(wait=True, patience=0.1)) == "unavailable"
    waiting = asyncio.create_task(visit(wait=True))
    await asyncio.sleep(0.05)
    async with serving(tmp_path, port=int(server.address.split(":")[1])):
        assert await waiting
