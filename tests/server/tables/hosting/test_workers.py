import asyncio
import threading
from types import SimpleNamespace

import pytest

from server.bots import BOTS
from server.client import HostedBot
from server.rules.projector import seating
from server.tables.hosting import services
from server.tables.hosting import workers as workers_module
from server.tables.hosting.workers import Workers, Workload
from server.tables.requests import playing
from tests.server.net.harness import BURN, Burner, caught_up, on_the_move


async def test_work_behind_a_long_piece_is_done_before_it():
    workers, gate = Workers(), threading.Event()
    before, long, behind = workers.run(lambda: 1), workers.run(gate.wait), workers.run(lambda: 3)
    assert await asyncio.gather(before, behind) == [1, 3]
    assert not long.done()
    gate.set()
    assert await long is True


@pytest.mark.parametrize(("finishing", "cpu", "waits"), [(True, 1, 10), (False, 0, 10), (False, 1, 1)])
def test_the_loop_stops_waiting_early_only_for_a_piece_that_is_at_long_work(monkeypatch, finishing, cpu, waits):
    done, waited = [], []

    def acquire(timeout):
        waited.append(timeout)
        done.extend([None] * finishing)
        return False

    monkeypatch.setattr(workers_module, "process_time", lambda: cpu * len(waited))
    assert not workers_module._stand_by(SimpleNamespace(acquire=acquire), done)
    assert len(waited) == waits


async def test_an_error_reaches_only_its_own_caller():
    workers = Workers()
    failing, fine = workers.run(lambda: 1 // 0), workers.run(lambda: 2)
    with pytest.raises(ZeroDivisionError):
        await failing
    assert await fine == 2


async def test_heavy_games_take_turns_and_a_light_one_waits_for_none(monkeypatch):
    workers, gate, began, cpu = Workers(), threading.Event(), [], threading.local()
    monkeypatch.setattr(workers_module, "thread_time", lambda: getattr(cpu, "seconds", 0))
    light, *heavy = (Workload(workers) for _ in range(4))
    for each in heavy:
        await each.run(lambda: setattr(cpu, "seconds", getattr(cpu, "seconds", 0) + 1))
    busy = [asyncio.create_task(each.run(lambda: (began.append(1), gate.wait()))) for each in heavy]
    try:
        while len(began) < 2:
            await light.run(int)
        for _ in range(5):
            await light.run(int)
        assert len(began) == 2
    finally:
        gate.set()
    await asyncio.gather(*busy)
    assert len(began) == 3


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


@pytest.fixture
async def ponderer(server, monkeypatch):
    """A kind of hosted bot whose moves take until the `gate` is set. Each that begins releases `began`."""
    gate, began, loop = threading.Event(), asyncio.Semaphore(0), asyncio.get_running_loop()

    class Ponderer(Burner):
        def choose(self, view, decision):
            loop.call_soon_threadsafe(began.release)
            gate.wait()
            return decision.default

    monkeypatch.setitem(BOTS, "ponderer", Ponderer)
    yield SimpleNamespace(gate=gate, began=began, table=[HostedBot("ponderer", deck=BURN)] * 2)
    gate.set()


async def test_a_bot_moves_while_more_bots_are_at_long_work_than_there_are_slots(server, ponderer):
    client = await server.client()
    for _ in range(services._TASKS_AT_ONCE + 1):
        await client.create(bots=ponderer.table)
        await ponderer.began.acquire()
    await client.join(await client.create(bots=[HostedBot("greedy", deck=BURN)]), "Ann", BURN)
    while not client.view.turn:
        await client.answer(decision := await client.wait(), decision.default)


async def test_a_game_that_leaves_memory_in_long_work_holds_up_only_its_own_return(server, ponderer):
    client, games = await server.client(), server.app.registry
    game = (await client.create(bots=ponderer.table)).game
    await ponderer.began.acquire()
    first = await games.get(game)
    await games.sweep()
    sweeping = asyncio.create_task(games.sweep())
    await server.duel()
    returning = asyncio.create_task(games.get(game))
    await server.duel()
    assert first.closed and not returning.done()
    seq = first.followers.last.seq
    ponderer.gate.set()
    assert (await returning).followers.last.seq > seq
    await sweeping


async def test_making_room_waits_for_no_game_that_is_in_long_work(server, ponderer, monkeypatch):
    monkeypatch.setitem(vars(server.services.limits), "idle_tables", 1)
    client = await server.client()
    table = await server.app.registry.get((await client.create(bots=ponderer.table)).game)
    await ponderer.began.acquire()
    for _ in range(3):
        await client.create()
    assert table.closed


async def test_a_stop_waits_for_the_rules_and_tells_what_they_did(server):
    duel, gate, began = await server.duel(), threading.Event(), threading.Event()

    def concede(rules):
        began.set()
        gate.wait()
        return rules.concede(0)

    working = asyncio.create_task(playing.act(await server.app.registry.get(duel.game), concede))
    await asyncio.to_thread(began.wait)
    closing = asyncio.create_task(server.app.registry.close())
    await asyncio.sleep(0)
    gate.set()
    await asyncio.gather(working, closing)
    assert (await duel.asked.next("batch"))["events"][-1]["type"] == "game_ended"
    assert server.store.summary(duel.game).status == "finished"


async def test_a_game_starts_off_the_event_loop(server, monkeypatch):
    """Registering a deck of 1,000 different cards takes seconds."""
    threads, register = set(), seating.register_deck
    monkeypatch.setattr(seating, "register_deck", lambda *all: (threads.add(threading.get_ident()), register(*all)))
    ann, bob = await server.players(best_of=3)
    await ann.concede()
    for player in (ann, bob):
        await player.next_game()
        await player.ready()
    await (await server.client()).create(bots=[HostedBot("random", deck=BURN)] * 2)
    await caught_up(ann)
    assert threads and threading.get_ident() not in threads


async def test_crowded_games_that_arrive_together_take_turns_until_they_are_timed():
    workers, gate, began = Workers(), threading.Event(), []
    light, proven = Workload(workers, permanents=20), Workload(workers, permanents=60)
    await proven.run(int)
    crowded = [Workload(workers, permanents=60) for _ in range(3)]
    busy = [asyncio.create_task(each.run(lambda: (began.append(1), gate.wait()))) for each in crowded]
    try:
        while len(began) < 2:
            await light.run(int)
        for _ in range(5):
            await asyncio.wait_for(proven.run(int), 10)
        assert len(began) == 2
    finally:
        gate.set()
    await asyncio.gather(*busy)


async def test_a_crowded_game_that_arrives_goes_ahead_of_the_heavy_ones_that_wait(monkeypatch):
    workers, began, cpu = Workers(), [], threading.local()
    monkeypatch.setattr(workers_module, "thread_time", lambda: getattr(cpu, "seconds", 0))
    heavy = [Workload(workers) for _ in range(6)]
    for each in heavy:
        await each.run(lambda: setattr(cpu, "seconds", getattr(cpu, "seconds", 0) + 1))
    waiting = [each.run(lambda: began.append("heavy")) for each in heavy]
    await asyncio.gather(*waiting, Workload(workers, permanents=60).run(lambda: began.append("crowded")))
    assert began.index("crowded") <= 3
