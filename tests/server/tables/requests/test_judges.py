import json

from events import vocabulary as ev
from events.log import hash_token
from events.log.matches import Score
from server.client import Clock, HostedBot
from server.tables.requests import judges
from tests.server.net.harness import BURN, Burner, assert_verifies, caught_up, on_the_move, play_until, refusal, serving

CLOCK = Clock(bank=60_000, free=0, idle=50_000)


async def judged(server, **table):
    token = server.judge_token()
    players = await server.players(judge=token, **table)
    return players, await server.judge(players[0].game, token)


async def test_only_the_operators_token_makes_a_judge_and_only_at_a_judged_table(server):
    (ann, _), judge = await judged(server)
    unjudged, _ = await server.players()
    stranger = await server.client()
    assert await refusal(stranger.create(judge="guess")) == "bad_token"
    assert await refusal(stranger.judging.follow(ann.game, ann.token)) == "bad_token"
    assert await refusal(stranger.judging.show_round(ann.token, "One")) == "bad_token"
    assert await refusal(stranger.judging.follow(unjudged.game, judge.token)) == "no_judge"
    assert await refusal(unjudged.call_judge()) == "no_judge"
    assert await refusal(ann.judging.award([0])) == "not_judge"
    assert await refusal(judge.concede()) == "not_seated"


async def test_a_judge_sees_everything_at_once_and_the_players_see_only_that_one_is_there(server):
    token = server.judge_token()
    duel = await server.duel(judge=token, delay=60_000)
    await duel.asked.ask("answer", "batch", decision=duel.decision["id"], choice=duel.decision["default"])
    judge = await server.judge(duel.game, token)
    assert [(len(player.hand), len(player.library)) for player in judge.view.players] == [(7, 33)] * 2
    assert "secret" not in json.loads((await judge.export("record")).splitlines()[0])
    assert await duel.other.next("table") == {"type": "table", "judges": ["Judy"]}
    await judge._session.connection.close()
    assert await duel.other.next("table", "batch") == {"type": "table"}
    assert len(server.logged(duel.game)) == 4


async def test_a_pause_refuses_answers_and_stops_the_clock(server):
    players, judge = await judged(server, clock=CLOCK)
    asked, _, decision = await on_the_move(players)
    server.time.advance(10_000)
    await judge.judging.pause()
    server.time.advance(900_000)
    assert await refusal(asked.answer(decision, decision.default)) == "paused"
    assert asked.view.on_hold and asked.clock is None
    await judge.judging.add_time(asked.seat, 5_000)
    await judge.judging.unpause()
    assert await asked.wait() == decision
    assert (asked.clock.bank, asked.clock.idle) == (55_000, 50_000)
    await asked.answer(decision, decision.default)
    assert asked.view.players[asked.seat].time_left == 55_000


async def test_a_hosted_bot_waits_out_a_pause(server):
    token, ann = server.judge_token(), await server.client()
    invitation = await ann.create(bots=[HostedBot("random")] * 2, seats=3, judge=token)
    judge = await server.judge(invitation.game, token)
    await judge.judging.pause()
    await ann.join(invitation, "Ann", BURN)
    await ann.concede()
    await judge.say("Wait")
    assert not server.events(ann.game, ev.DecisionAnswered)
    await judge.judging.unpause()
    await judge._session.until(lambda: judge.view.turn)


async def test_a_call_flags_a_batch_and_stops_the_clocks_until_it_is_closed(server):
    players, judge = await judged(server, clock=CLOCK)
    asked, other, _ = await on_the_move(players)
    assert await refusal(other.call_judge(seq=9)) == "bad_seq"
    await other.call_judge("Slow play")
    assert server.events(asked.game, ev.JudgeCalled) == [ev.JudgeCalled(other.seat, 3, "Slow play")]
    server.time.advance(900_000)
    await judge.judging.close_call(other.seat)
    assert (judge.clock.seat, judge.clock.bank) == (asked.seat, 60_000)
    assert await refusal(judge.judging.close_call(other.seat)) == "not_now"


async def test_a_game_is_taken_back_ruled_on_and_awarded_and_still_verifies(tmp_path):
    async with serving(tmp_path) as server:
        players, judge = await judged(server, clock=Clock(600_000, 600_000, 600_000))
        assert await refusal(judge.judging.rewind(3)) == "not_now"
        assert await refusal(judge.judging.rewind(99)) == "bad_seq"
        asked, other, before = await play_until(players, lambda decision: decision.kind == "priority")
        seq, hand = len(asked.hashes), list(asked.view.players[asked.seat].hand)
        *_, stale = await play_until(players, lambda decision: decision.kind == "targets", Burner())
        seen = dict(asked.hashes)
        await judge.judging.record_ruling("A misclick")
        await judge.judging.rewind(seq)
        await asked._session.until(lambda: asked.view.decision and asked.view.decision.id > stale.id)
        again = await asked.wait()
        assert (again.options, asked.view.players[asked.seat].hand) == (before.options, hand)
        assert not asked.view.players[other.seat].hand and not asked.view.players[asked.seat].library
        assert await refusal(asked.answer(stale, stale.default)) == "stale_decision"
    async with serving(tmp_path) as server:
        back, judge = await server.client(), await server.judge(asked.game, judge.token)
        await back.resume(asked.game, asked.token)
        await back.answer(again, again.default)
        await judge.judging.award([other.seat], "Outside help")
        await caught_up(back)
        assert back.view.winners == (other.seat,) and seen.items() <= back.hashes.items()
        await assert_verifies(back, tmp_path)


async def test_a_revoked_judge_can_do_nothing_more_and_is_sent_away(server, caplog):
    caplog.set_level("INFO", "rebound")
    (ann, _), acting = await judged(server)
    watching = await server.judge(ann.game, acting.token)
    await acting.judging.record_ruling("Fine")
    with server.store_of_a_command() as store:
        store.revoke_judge(hash_token(acting.token), 0)
    assert await refusal(acting.judging.award([0])) == "revoked"
    await server.app.sweep()
    assert await refusal(watching.wait()) == "revoked"
    assert server.store.summary(ann.game).status == "playing"
    assert [(record.judge, record.act) for record in caplog.records if hasattr(record, "act")] == [
        ("Judy", "record_ruling")
    ]
    assert acting.token not in str([vars(record) for record in caplog.records])


async def test_a_round_is_made_once_and_only_its_maker_gets_the_tokens(server):
    token, colleague, organiser = server.judge_token(), server.judge_token("Jo"), await server.client()
    create, pairings = organiser.judging.create_round, [["Ann", "Bob"], ["Cy", "Di", "Ed"]]
    made = await create(token, "One", pairings)
    assert await create(token, "One", pairings) == made
    for different in (
        create(colleague, "One", pairings),
        create(token, "One", pairings[::-1]),
        create(token, "One", pairings, delay=1),
    ):
        assert await refusal(different) == "round_exists"
    await organiser.judging.add_judge(token, "Jo", round="One")
    shown = await organiser.judging.show_round(colleague, "One")
    assert [[(seat.name, seat.token) for seat in table.seats] for table in shown.tables] == [
        [(name, None) for name in names] for names in pairings
    ]
    assert await refusal(organiser.judging.show_round(token, "Two")) == "unknown_round"


async def test_a_no_show_loses_the_match_by_a_judges_award(server):
    token, ann = server.judge_token(), await server.client()
    [table] = (await ann.judging.create_round(token, "One", [["Bob", "Ann"]], best_of=3)).tables
    await ann.resume(table.games[0], table.seats[1].token, table.commitment)
    assert await refusal(ann.ready()) == "bad_deck"
    await ann.ready(BURN)
    await ann.say("Judge, Bob is not here")
    judge = await server.judge(ann.game, token)
    assert await refusal(judge.judging.award([4])) == "bad_seat"
    await judge.judging.award([1], "Ten minutes late")
    assert not await ann.next_game()
    assert (await ann.judging.show_round(token, "One")).tables[0].score == ann.table.match == Score((0, 0), True, (1,))


async def between_games(server):
    """Ann is still at the first game, with the judge, and Bob is at the second."""
    (ann, bob), judge = await judged(server, clock=CLOCK, best_of=3)
    await ann.concede()
    await bob.next_game()
    return ann, bob, judge


async def test_a_call_about_a_finished_game_holds_the_next_until_it_is_closed(server):
    ann, bob, judge = await between_games(server)
    server.time.advance(200_000)
    await ann.call_judge("Was that lethal?")
    server.time.advance(900_000)
    waiting = await server.judge(bob.game, judge.token)
    await caught_up(bob)
    assert [(call.game, call.text) for call in waiting.table.calls] == [(ann.game, "Was that lethal?")]
    assert (bob.view.started, bob.table.starts_in, bob.table.calls) == (False, None, ())
    await judge.judging.close_call(ann.seat)
    await caught_up(bob, waiting)
    assert (bob.table.starts_in, waiting.table.calls) == (300_000, ())
    server.time.advance(300_000)
    await bob._session.until(lambda: bob.view.started)


async def test_a_call_holds_the_next_game_when_nothing_tells_its_table_as_on_another_node(server):
    ann, bob, _ = await between_games(server)
    first = await server.app.registry.get(ann.game)
    await judges.call(first, ann.seat, None, "Wait")
    server.time.advance(300_000)
    await bob._session.until(lambda: bob.table.starts_in is None)
    assert not bob.view.started
    await judges.close_call(first, ann.seat)
    await server.app.sweep()
    await caught_up(bob)
    assert bob.table.starts_in == 300_000
