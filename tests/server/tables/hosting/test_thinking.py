import asyncio
import os
import time

import pytest

from events import vocabulary as ev
from server.bots import SearchBot, remote
from server.client import HostedBot, connect
from server.tables.hosting.thinking import THINKERS, Thinkers
from tests.replays.recording import duel
from tests.server.bots.test_search import UNBLOCKED
from tests.server.lookahead.test_dealing import at
from tests.server.net.harness import BURN, Burner, serving


def where(question):
    return b"%d" % os.getpid()


def crash(question):
    os._exit(1)


@pytest.mark.slow
async def test_a_search_runs_in_another_process_and_one_that_dies_is_replaced():
    thinkers = Thinkers(patience=120)
    assert await thinkers.think(crash, b"") is None
    assert await thinkers.think(where, b"") not in (None, where(b""))


async def test_a_search_that_takes_too_long_is_given_up():
    assert await Thinkers(patience=0).think(time.sleep, 0) is None


@pytest.fixture
def thoughts(monkeypatch):
    """Each search is made in this process, and noted."""
    made = []

    async def think(work, question):
        made.append(work(question))
        return made[-1]

    monkeypatch.setattr(THINKERS, "think", think)
    return made


async def play_until_turn(client, turn):
    while (decision := await client.wait()) and client.view.turn < turn:
        await client.answer(decision, decision.default)


async def test_the_hosted_bot_searches_before_and_after_a_restart(tmp_path, thoughts, caplog):
    caplog.set_level("DEBUG", "rebound")
    deck = "16 Mountain\n12 Kird Ape\n12 Shock"
    async with serving(tmp_path) as server, connect(server.url) as ann:
        await ann.join(await ann.create(bots=[HostedBot("search", deck=deck)]), "Ann", BURN)
        while not thoughts:
            await play_until_turn(ann, ann.view.turn + 1)
    thoughts.clear()
    async with serving(tmp_path) as server, connect(server.url) as back:
        await back.resume(ann.game, ann.token)
        while not (thoughts or back.view.over):
            await play_until_turn(back, back.view.turn + 1)
    assert remote.conclusion(thoughts[0])[0].looks_ahead
    assert "A guessed game failed" not in caplog.text


async def test_another_game_is_played_to_its_end_while_a_bot_thinks(server, monkeypatch):
    began, done = asyncio.Event(), asyncio.Event()

    async def think(work, question):
        began.set()
        await done.wait()

    monkeypatch.setattr(THINKERS, "think", think)
    async with connect(server.url) as ann, connect(server.url) as bo:
        await ann.join(await ann.create(bots=[HostedBot("search", "stampede")]), "Ann", BURN)
        playing = asyncio.create_task(ann.play(Burner()))
        await began.wait()
        await bo.join(await bo.create(bots=[HostedBot("greedy", deck=BURN)]), "Bo", BURN)
        await bo.play(Burner())
        assert (bo.view.over, ann.view.over) == (True, False)
        done.set()
        await playing


async def test_it_takes_a_seat_in_a_fork_which_then_verifies(server, thoughts):
    await server.services.log.append(duel().as_append())
    async with connect(server.url) as reader, connect(server.url) as ada:
        await reader.resume("duel", "Ada")
        forked = await reader.fork(duel().find(ev.SpellCast)[0], bots=[1])
        assert [bool(token) for token in forked.tokens] == [True, False]
        await ada.resume(forked.game, forked.tokens[0])
        assert [(each.name, each.bot) for each in ada.view.players] == [("Ada", None), ("Search bot 2", "search")]
        await play_until_turn(ada, ada.view.turn + 4)
        await ada.concede()
        rules = (await ada.verify()).findings["rules"]
    assert thoughts
    assert rules.status == "passed"
    assert "The starting position is that of game duel" in rules.detail


@pytest.mark.slow
async def test_a_search_in_another_process_gives_the_answer_that_it_gives_here():
    game = at(UNBLOCKED % (5, "Plains"))
    question = remote.question(SearchBot(1), game)
    _, choice = remote.conclusion(await Thinkers(patience=120).think(remote.think, question))
    assert choice == remote.conclusion(remote.think(question))[1] != game.decision.default
