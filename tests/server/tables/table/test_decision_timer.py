"""Time banks, the idle limit, and draws."""

import pytest

from events import vocabulary as ev
from server.client import Clock, ClockReading, HostedBot
from tests.server.net.harness import BURN, Burner, assert_verifies, caught_up, on_the_move, play_until, refusal, serving
from tests.server.net.manual_time import ManualTime

CLOCK = Clock(bank=60_000, free=5_000, idle=300_000)


def banks(client):
    return {player.seat: player.time_left for player in client.view.players}


@pytest.mark.parametrize(("thought", "charged"), [(5_000, 0), (12_000, 7_000)])
async def test_only_the_asked_seat_pays_and_only_past_the_free_seconds(server, thought, charged):
    asked, other, decision = await on_the_move(await server.players(clock=CLOCK))
    assert other.clock == ClockReading(asked.seat, 5_000, 60_000, 300_000)
    server.time.advance(thought)
    await other.passing.set_full_control()
    assert other.clock == ClockReading(asked.seat, 0, 60_000 - charged, 300_000 - thought)
    await asked.answer(decision, decision.default)
    assert banks(asked) == {asked.seat: 60_000 - charged, other.seat: 60_000}


async def test_the_clock_follows_the_decision_and_not_the_turn(server, tmp_path):
    players = await server.players(clock=CLOCK, auto_pass=False)
    asked, active, decision = await play_until(
        players, lambda decision: decision.kind == "priority" and decision.seat != players[0].view.active
    )
    server.time.advance(9_000)
    await asked.passing.pass_turn(decision)
    assert banks(asked) == {asked.seat: 56_000, active.seat: 60_000}
    await asked.concede()
    await assert_verifies(asked, tmp_path)


async def test_a_refused_input_is_not_charged_and_does_not_restart_the_clock(server):
    asked, other, decision = await on_the_move(await server.players(clock=CLOCK))
    server.time.advance(10_000)
    for wrong in (asked.answer(decision, []), asked.cancel(decision), asked.passing.pass_turn(decision)):
        assert await refusal(wrong) == "illegal_choice"
    assert await refusal(other.answer(decision, decision.default)) == "not_your_decision"
    server.time.advance(1_000)
    await asked.answer(decision, decision.default)
    assert server.events(asked.game, ev.TimeSpent) == [ev.TimeSpent(asked.seat, 6_000)]
    assert (await server.app.registry.get(asked.game)).projector.state.players[asked.seat].time_left == 54_000


async def test_taking_a_cast_back_does_not_earn_free_seconds_without_end(server):
    players = await server.players(clock=CLOCK)
    asked, _, targets = await play_until(players, lambda decision: decision.kind == "targets", Burner())
    server.time.advance(6_000)
    await asked.cancel(targets)
    await play_until(players, lambda decision: decision.kind == "targets", Burner())
    assert (asked.clock.free, asked.clock.bank) == (0, 59_000)
    await play_until(players, lambda decision: decision.seat != asked.seat, Burner())
    assert asked.clock.free == 5_000


async def test_an_empty_bank_loses_the_game_by_an_event_that_verifies(server, tmp_path):
    asked, other, _ = await on_the_move(await server.players(clock=CLOCK))
    server.time.advance(64_999)
    await other.say("Still there?")
    assert not other.view.over
    server.time.advance(1)
    assert await other.wait() is None
    assert (other.view.winners, other.view.players[asked.seat].conceded) == ((other.seat,), "time")
    await assert_verifies(other, tmp_path)


async def test_an_answer_cannot_outrun_a_timer_that_is_late(server):
    asked, other, decision = await on_the_move(await server.players(clock=CLOCK))
    server.time._now += 70_000
    assert await refusal(asked.answer(decision, decision.default)) == "game_over"
    assert asked.view.winners == (other.seat,)


async def test_an_idle_player_is_warned_and_then_removed_and_the_others_play_on(server):
    asked, other, _, _ = await on_the_move(await server.players(3, clock=Clock(900_000, 0, 120_000)))
    server.time.advance(90_000)
    await other.say("Hello?")
    assert server.events(asked.game, ev.IdleWarned) == [ev.IdleWarned(asked.seat, 30_000)]
    server.time.advance(30_000)
    await other.say("Gone")
    assert other.view.players[asked.seat].conceded == "idle"
    assert other.clock.seat == other.view.decision.seat != asked.seat


async def test_time_that_the_server_is_down_is_charged_to_nobody(tmp_path):
    time = ManualTime()
    async with serving(tmp_path, time=time) as server:
        players = await server.players(clock=CLOCK)
        first, _, decision = await on_the_move(players)
        time.advance(15_000)
        await first.answer(decision, decision.default)
        asked, _, decision = await on_the_move(players)
    time.advance(3_000_000)
    async with serving(tmp_path, time=time) as server:
        back = await server.client()
        await back.resume(asked.game, asked.token)
        assert (await back.wait(), back.clock.free) == (decision, 5_000)
        await back.answer(decision, decision.default)
        assert banks(back) == {first.seat: 50_000, 1 - first.seat: 60_000}


async def test_a_clock_runs_on_when_every_socket_has_closed(server):
    duel = await server.duel(clock={"bank": 600_000, "free": 0, "idle": 900_000})
    await server.desert(duel)
    for _ in range(2):
        await server.app.sweep()
    server.time.advance(600_000)
    back = await server.client()
    await back.resume(duel.game, duel.other.joined["token"])
    assert await back.wait() is None and back.view.winners == (back.seat,)


async def test_a_hosted_bot_is_never_on_the_clock(server):
    readings, ann = [], await server.client(lambda _: readings.append(ann.clock))
    await ann.join(await ann.create(bots=[HostedBot("random")], clock=CLOCK), "Ann", BURN)
    await ann.play(Burner())
    assert {reading and reading.seat for reading in readings} == {None, ann.seat}


async def test_a_draw_needs_both_offers_and_no_answer_can_accept_one(server, tmp_path):
    asked, other, decision = await on_the_move(await server.players())
    await other.offer_draw()
    await asked.answer(decision, decision.default)
    assert asked.view.players[other.seat].offers_draw and not asked.view.over
    await asked.decline_draw()
    await asked.offer_draw()
    assert not asked.view.over
    await other.offer_draw()
    await caught_up(asked)
    assert (asked.view.over, asked.view.winners) == (True, ())
    await assert_verifies(asked, tmp_path)
