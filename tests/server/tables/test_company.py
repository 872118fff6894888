"""Who is at a table, and who hears what as they come and go."""

from server.client import HostedBot
from tests.server.net.harness import BURN, caught_up


def heard(client):
    return [line.text for line in client.chat]


async def test_chat_before_a_player_left_is_for_those_who_stayed(server):
    ann, bob, cy, di = [await server.client() for _ in range(4)]
    invitation = await ann.create(3)
    await ann.join(invitation, "Ann", BURN)
    await ann.say("Before")
    await bob.join(invitation, "Bob", BURN)
    assert heard(bob) == ["Before"]
    await ann.leave()
    await bob.say("After")
    for client, name in ((cy, "Cy"), (di, "Di")):
        await client.join(invitation, name, BURN)
        assert heard(client) == ["After"]
    again = await server.client()
    await again.resume(invitation.game, bob.token)
    assert heard(again) == ["Before", "After"]


async def test_a_table_that_everyone_left_is_not_listed_until_someone_comes_back(server):
    host, onlooker = await server.client(), await server.socket()
    invitation = await host.create(3, bots=[HostedBot("greedy")], listed=True)
    assert len((await onlooker.ask("lobby", "lobby"))["tables"]) == 1
    await host.join(invitation, "Ann", BURN)
    await onlooker.next("lobby")
    await host.leave()
    assert (await onlooker.next("lobby"))["tables"] == []
    await host.join(invitation, "Ann", BURN)
    assert len((await onlooker.next("lobby"))["tables"]) == 1


async def test_what_is_said_after_a_game_reaches_the_next_table_once(server):
    ann, bob = await server.players(best_of=3)
    await ann.say("In play")
    server.time.advance(1)
    await ann.concede()
    await ann.say("Good game")
    await bob.next_game()
    await ann.say("One moment")
    await caught_up(bob)
    assert heard(bob) == ["Good game", "One moment"]
    await ann.next_game()
    assert heard(ann) == ["Good game", "One moment"]


async def test_players_and_not_spectators_are_told_who_is_away(server):
    duel, spectator = await server.duel(), await server.client()
    await spectator.watch(duel.game)
    await duel.asked.websocket.close()
    assert (await duel.other.next("table"))["away"] == [duel.asked.joined["seat"]]
    await caught_up(spectator)
    assert spectator.table.away == ()
    await (await server.client()).resume(duel.game, duel.asked.joined["token"])
    assert await duel.other.next("table") == {"type": "table"}


async def test_a_look_gives_the_result_and_the_next_game_only_after_the_delay(server):
    ann, bob = await server.players(best_of=3, delay=60_000)
    await ann.concede()
    first = bob.game
    await bob.next_game()
    assert (await bob.look(first)).result is None
    server.time.advance(60_000)
    result = (await bob.look(first)).result
    assert (result.played, result.winners, result.match.wins, result.next.game) == (True, (1,), (0, 1), bob.game)
    second = bob.game
    await bob.leave()
    forfeited = (await ann.look(second)).result
    assert (forfeited.played, forfeited.winners, forfeited.match.winners) == (False, (), (0,))
    assert (await ann.look(first)).result == result
