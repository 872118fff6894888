"""No-shows, the end of the round, and outages."""

import asyncio

from server.tournaments.results import MatchResult
from tests.server.net.harness import BURN, Burner, refusal, serving
from tests.server.net.manual_time import ManualTime
from tests.server.tables.tournaments.running import MINUTE, Event, begun, next_game, pass_until


async def test_a_no_show_loses_after_the_wait_and_two_of_them_are_no_draw(server):
    event = await Event.open(server, 4, best_of=3)
    one, _ = await event.start()
    await event.sit(one, [1])
    await event.events.extend_round(event.id, event.token, MINUTE)
    await event.wait(10)
    assert await event.result() is None
    await event.wait(1)
    assert await event.result(1) == MatchResult("no-show", (0, 2), winner=1, absent=(0,))
    assert await event.result(2) == MatchResult("no-show", (0, 0), absent=(0, 1))
    assert [each.points for each in (await event.report()).standings] == [3, 0, 0, 0]
    assert len((await event.verified()).rulings) == 2


async def test_a_round_tells_an_agreed_draw_from_a_double_no_show(server):
    token, organiser = server.judge_token(), await server.client()
    made = await organiser.judging.create_round(token, "One", [["Ann", "Bob"], ["Cy", "Di"]])
    players = [await server.client(), await server.client()]
    for player, seat in zip(players, made.tables[0].seats, strict=True):
        await player.resume(made.tables[0].games[0], seat.token)
        await player.ready(BURN)
    for player in await begun(players):
        await player.offer_draw()
    await (await server.judge(made.tables[1].games[0], token)).judging.award([])
    results = [table.result for table in (await organiser.judging.show_round(token, "One")).tables]
    assert results == [MatchResult("drawn", (0, 0), 1), MatchResult("no-show", (0, 0), absent=(0, 1))]


async def test_a_pod_plays_without_its_no_show(server):
    event = await Event.open(server, 4, seats=4, rounds=1)
    [pod] = await event.start()
    players = await event.sit(pod, [0, 1, 3])
    assert await refusal(players[0].leave()) == "not_now"
    await event.wait(10)
    await pass_until(await begun(players), lambda view: view.turn == 2)
    for player in players:
        await player.offer_draw()
    assert await event.result() == MatchResult("drawn", (0, 0, 0, 0), 1, absent=(2,))
    assert [each.points for each in (await event.report()).standings] == [1, 1, 1, 0]
    await event.verified()


async def test_at_time_a_game_gets_five_more_turns_and_more_wins_take_the_match(server):
    event = await Event.open(server, best_of=3)
    players = await event.sit(*await event.start())
    await players[0].concede()
    await next_game(players)
    await pass_until(players, lambda view: view.turn == 2)
    await event.wait(50)
    assert await refusal(event.events.extend_round(event.id, event.token, MINUTE)) == "not_now"
    await pass_until(players, lambda view: view.turn == 7)
    assert not players[0].view.over
    await pass_until(players, lambda view: view.turn == 8)
    assert await refusal(players[0].concede()) == "game_over"
    assert (players[0].view.turn, await players[0].next_game()) == (8, False)
    assert await event.result() == MatchResult("time", (0, 1), 1, winner=1)
    await event.verified()


async def test_no_new_game_starts_after_time(server):
    event = await Event.open(server, best_of=3)
    players = await event.sit(*await event.start())
    await event.wait(50)
    await players[1].concede()
    while not await event.result():
        await asyncio.sleep(0)
    assert await event.result() == MatchResult("time", (1, 0), winner=0)
    await event.verified()


async def test_at_time_in_a_knockout_the_first_to_be_behind_on_life_loses(server):
    event = await Event.open(server, deck="30 Mountain\n30 Lightning Bolt", rounds=1, cut=2)
    await event.start()
    await event.events.correct(event.id, event.token, 1, 1, "On paper", wins=[1, 0])
    players = await event.sit(*await event.start())
    await event.wait(50)
    await pass_until(players, lambda view: view.turn == 7)
    assert not players[0].view.over
    await asyncio.gather(*(player.play(Burner()) for player in players))
    lives = [player.life for player in players[0].view.players]
    result = await event.result()
    assert (sorted(lives), result.reason, result.winner) == ([17, 20], "time", lives.index(20))
    await event.verified(early=False)


async def test_an_outage_is_charged_to_nobody(tmp_path):
    time = ManualTime()
    async with serving(tmp_path, time=time) as server:
        event = await Event.open(server)
        [match] = await event.start()
    time.advance(90 * MINUTE)
    async with serving(tmp_path, time=time) as server:
        await event.move_to(server)
        await event.wait(9)
        assert (await event.report()).rounds[0].ends_at == time.now() + 41 * MINUTE
        await (await event.sit(match))[0].concede()
        assert (await event.verified(early=False)).winner == match.players[1]
