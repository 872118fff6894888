"""What a busy server holds back, and what it never does."""

import asyncio
from itertools import count

import pytest

from events import vocabulary as ev
from server.client import Clock
from server.tables.hosting.pacing import Beat, SpareTime
from tests.server.net.harness import on_the_move

NEVER = 3600


def goes_at_once(waiting):
    try:
        waiting.send(None)
    except StopIteration:
        return True
    waiting.close()
    return False


async def test_a_lone_arrival_goes_at_once_and_the_next_waits():
    beat = Beat(NEVER)
    assert [goes_at_once(beat.wait()) for _ in range(3)] == [True, False, False]


async def test_a_beat_lets_all_through_together_though_one_has_left():
    beat = Beat(0.001)
    await beat.wait()
    gone, *staying = [asyncio.create_task(beat.wait()) for _ in range(5)]
    await asyncio.sleep(0)
    gone.cancel()
    await staying[0]
    assert all(each.done() for each in staying)


async def test_a_beat_that_nobody_waited_for_is_the_last():
    beat = Beat(0.001)
    await beat.wait()
    await beat.wait()
    await asyncio.sleep(0.01)
    assert goes_at_once(beat.wait())


@pytest.mark.parametrize(("thought", "held"), [(499, 0), (500, 1)])
async def test_only_a_slow_answer_waits_for_the_beat_and_is_not_charged_for_it(server, monkeypatch, thought, held):
    asked, _, decision = await on_the_move(await server.players(clock=Clock(bank=60_000, free=0, idle=300_000)))
    beats = []

    async def long_beat():
        beats.append(server.time.advance(1000))

    monkeypatch.setattr(server.services.beat, "wait", long_beat)
    server.time.advance(thought)
    await asked.answer(decision, decision.default)
    assert len(beats) == held
    assert server.events(asked.game, ev.TimeSpent) == [ev.TimeSpent(asked.seat, thought)]


async def test_bots_have_all_the_time_until_someone_answers():
    spare = SpareTime(lambda: 0, NEVER)
    assert goes_at_once(spare.wait())
    spare.note_an_answer()
    assert not goes_at_once(spare.wait())


@pytest.mark.parametrize(("idle_in_a_moment", "moments"), [(0.02, 1), (0.004, 3), (0, 10)])
async def test_the_busier_the_process_the_longer_bots_wait_but_not_for_ever(idle_in_a_moment, moments):
    readings = count()
    spare = SpareTime(lambda: next(readings) * idle_in_a_moment, 0)
    spare.note_an_answer()
    await spare.wait()
    assert next(readings) - 1 == moments
    assert goes_at_once(spare.wait())
