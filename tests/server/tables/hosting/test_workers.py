import asyncio
import threading

import pytest

from server.tables.hosting.workers import Workers
from server.tables.requests import playing
from tests.server.net.harness import on_the_move


async def test_work_behind_a_long_piece_is_done_before_it():
    workers, gate = Workers(), threading.Event()
    before, long, behind = workers.run(lambda: 1), workers.run(gate.wait), workers.run(lambda: 3)
    assert await asyncio.gather(before, behind) == [1, 3]
    assert not long.done()
    gate.set()
    assert await long is True


async def test_an_error_reaches_only_its_own_caller():
    workers = Workers()
    failing, fine = workers.run(lambda: 1 // 0), workers.run(lambda: 2)
    with pytest.raises(ZeroDivisionError):
        await failing
    assert await fine == 2


async def test_a_game_is_made_and_played_while_the_rules_of_another_are_at_work(server):
    slow, gate, began = await server.duel(), threading.Event(), threading.Event()
    table = await server.app.registry.get(slow.game)
    working = asyncio.create_task(playing.act(table, lambda _: [began.set(), gate.wait()][:0]))
    try:
        await asyncio.to_thread(began.wait)
        asked, _, decision = await on_the_move(await server.players())
        await asked.answer(decision, decision.default)
        assert not working.done()
    finally:
        gate.set()
    await working
