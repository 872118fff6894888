"""What one player, one address or a stalled machine must not be able to do to a game or a server."""

import asyncio
import json

from events import vocabulary as ev
from server.client import Clock, HostedBot
from tests.server.net.harness import BURN, caught_up, play_until, rebound, refusal, serving
from tests.server.net.manual_time import ManualTime

CLOCK = Clock(bank=60_000, free=0, idle=50_000)
FREE_SPELLS = "40 Gut Shot"


async def test_a_player_cannot_fill_the_log_by_casting_and_cancelling(tmp_path):
    async with serving(tmp_path, time=ManualTime(), cancels_a_minute=2) as server:
        asked, _, decision = await play_until(await server.players(deck=FREE_SPELLS), lambda d: d.kind == "priority")
        for _ in range(2):
            await asked.answer(decision, [decision.options[1].id])
            await asked.cancel(await asked.wait())
            decision = await asked.wait()
        await asked.answer(decision, [decision.options[1].id])
        targets = await asked.wait()
        assert await refusal(asked.cancel(targets)) == "rate_limited"
        await asked.answer(targets, targets.default)


async def test_bots_that_nobody_watches_leave_memory(server):
    client = await server.client()
    invitation = await client.create(bots=[HostedBot("random", deck="1000 Mountain")] * 2, auto_pass=False)
    table = await server.app.registry.get(invitation.game)
    for _ in range(2):
        await server.app.registry.sweep()
    assert table.closed
    assert server.store.summary(invitation.game).ending is None


async def test_a_seat_cannot_be_taken_and_left_without_end(tmp_path):
    async with serving(tmp_path, time=ManualTime(), joins_a_minute=2) as server:
        socket = await server.socket()
        created = await socket.ask("create", "created", seats=2)
        for _ in range(2):
            await socket.join(created)
            await socket.ask("leave", "done", ref=1)
        refused = await socket.ask("join", game=created["game"], invite=created["invite"], name="Ann", deck=BURN)
        assert refused["code"] == "rate_limited"


async def test_a_judge_can_be_called_about_a_no_show_and_about_a_finished_game(server):
    token, judge, ann = server.judge_token(), await server.socket(), await server.socket()
    made = await judge.ask("create_round", "round", token=token, name="One", pairings=[["Ann", "Bob"]])
    (game,), seat = made["tables"][0]["games"], made["tables"][0]["seats"][0]

    async def open_calls():
        shown = await judge.ask("show_round", "round", token=token, name="One")
        return [(call["game"], call["text"]) for call in shown["tables"][0]["calls"]]

    await ann.ask("resume", "synced", game=game, token=seat["token"])
    await ann.ask("call_judge", "done", text="Bob is not here", ref=1)
    assert await open_calls() == [(game, "Bob is not here")]
    await judge.ask("judge", "synced", game=game, token=token)
    assert judge.frames[-2]["calls"][0]["text"] == "Bob is not here"
    await judge.ask("award", "done", winners=[0], ref=1)
    assert await open_calls() == [(game, "Bob is not here")]
    await judge.ask("close_call", "done", seat=0, ref=2)
    await ann.ask("call_judge", "done", text="One more thing", ref=2)
    assert await open_calls() == [(game, "One more thing")]


async def test_whoever_takes_over_a_seat_cannot_read_its_last_holder_s_call(server):
    first, second = await server.socket(), await server.socket()
    created = await first.ask("create", "created", seats=2, judge=server.judge_token())
    await first.join(created)
    await first.ask("call_judge", "done", text="Is my list legal?", ref=1)
    await first.ask("leave", "done", ref=2)
    await second.join(created, "Bob")
    assert "my list" not in json.dumps(second.frames)


async def test_a_pause_stops_the_time_for_sideboarding(server):
    token = server.judge_token()
    ann, _ = await server.players(judge=token, best_of=3, clock=CLOCK)
    await ann.concede()
    first = await server.app.registry.get(ann.game)
    while first.match_score.next is None:
        await asyncio.sleep(0.01)
    judge = await server.judge(first.match_score.next.game, token)
    await judge.judging.pause()
    server.time.advance(900_000)
    await judge.judging.unpause()
    server.time.advance(299_000)
    await judge.say("One second left")
    assert not server.events(judge.game, ev.GameStarted)
    server.time.advance(1000)
    await judge._session.until(lambda: judge.view.started)


async def test_a_concession_does_not_move_a_paused_game_on(server):
    token = server.judge_token()
    players = await server.players(seats=3, deck="40 Mountain", judge=token, auto_pass=True)
    asked, *_ = await play_until(players, lambda decision: decision.kind == "priority")
    judge = await server.judge(asked.game, token)
    await judge.judging.pause()
    await asked.concede()
    await caught_up(judge)
    assert (judge.view.turn, judge.view.step, judge.view.players[asked.seat].left) == (1, "main1", True)
    await judge.judging.unpause()
    await judge._session.until(lambda: judge.view.turn == 2)


async def test_the_order_of_the_lobby_does_not_tell_that_a_delayed_game_has_ended(server):
    await server.players(listed=True)
    server.time.advance(1)
    ann, _ = await server.players(listed=True, delay=600_000)
    before = await (await server.socket()).ask("lobby", "lobby")
    await ann.concede()
    assert await (await server.socket()).ask("lobby", "lobby") == before


async def test_the_command_line_keeps_the_delay_and_warns_of_a_match_that_goes_on(tmp_path):
    async with serving(tmp_path) as server:
        ann, _ = await server.players(best_of=3, delay=3_600_000)
        await ann.concede()
    public = rebound(tmp_path, "export", ann.game, "--public", "-o", tmp_path / "public.jsonl", "--json")
    assert (json.loads(public.stdout)["seq"], json.loads(public.stdout)["finished"]) == (2, False)
    assert "The match is not over" in rebound(tmp_path, "export", ann.game, "-o", tmp_path / "whole.jsonl").stderr
