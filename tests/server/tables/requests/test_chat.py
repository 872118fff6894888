from tests.server.net.harness import caught_up, refusal, serving


def heard(client):
    return [(line.name, line.text) for line in client.chat]


async def test_players_and_judges_talk_and_spectators_neither_hear_nor_speak(server):
    token, spectator = server.judge_token(), await server.client()
    ann, bob = await server.players(judge=token)
    judge = await server.judge(ann.game, token)
    await spectator.watch(ann.game)
    await ann.say("<b>Good luck</b> 龍")
    await judge.say("Play on")
    assert await refusal(spectator.say("He has a Shock")) == "not_seated"
    await spectator.reconnect()
    await caught_up(ann, bob)
    assert heard(ann) == heard(bob) == heard(judge) == [("Ann", "<b>Good luck</b> 龍"), ("Judy", "Play on")]
    assert heard(spectator) == []
    assert b"Good luck" not in await judge.export("record")


async def test_a_mute_is_private_and_outlasts_a_restart_and_a_game(tmp_path):
    async with serving(tmp_path) as server:
        ann, bob = await server.players(best_of=3)
        await ann.mute(bob.seat)
        await bob.say("Taunt")
        await ann.say("Hello")
        await caught_up(bob)
        assert (heard(ann), ann.table.muted, bob.table.muted) == ([("Ann", "Hello")], (1,), ())
        assert await refusal(ann.mute(0)) == await refusal(ann.mute(5)) == "bad_seat"
    async with serving(tmp_path) as server:
        back, taunter = await server.client(), await server.client()
        await back.resume(ann.game, ann.token)
        await taunter.resume(bob.game, bob.token)
        assert (heard(back), len(heard(taunter))) == ([("Ann", "Hello")], 2)
        await back.concede()
        assert await back.next_game() and await taunter.next_game()
        await taunter.say("Taunt")
        await back.mute(1, False)
        await taunter.say("Sorry")
        await caught_up(back)
        assert heard(back) == [("Bob", "Sorry")]


async def test_a_line_is_heard_once_across_a_reconnection(server):
    lines = []
    ann, bob = await server.players()
    listener = await server.client(on_chat=lines.append)
    await listener.resume(bob.game, bob.token)
    await ann.say("One")
    await caught_up(listener)
    await ann.say("Two")
    await listener.reconnect()
    assert [line.text for line in lines] == ["One", "Two"]
