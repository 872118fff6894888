"""Finding a table, sitting down, getting up again, and being cleared away."""

import json

from events import vocabulary as ev
from events.values import DeckEntry
from server.client import Clock
from tests.server.net.harness import BURN, assert_verifies, caught_up, refusal, serving
from tests.server.net.manual_time import ManualTime

HOUR = 3_600_000


async def test_the_lobby_follows_a_public_table_from_open_to_over_and_never_shows_a_private_one(server):
    browser, ann, bob = [await server.client() for _ in range(3)]
    lobby = browser.lobby()
    assert await anext(lobby) == ()
    await ann.create()
    invitation = await ann.create(listed=True, clock=Clock(60_000, 0, 60_000), judge=server.judge_token())
    [table] = await anext(lobby)
    assert (table.commitment, table.players, table.joinable) == (invitation.commitment, (None, None), True)
    assert table.terms.judged and table.terms.clock.bank == 60_000
    await ann.join(table, "Ann", BURN)
    assert [each.players for each in await anext(lobby)] == [("Ann", None)]
    await bob.join(table, "Bob", BURN)
    assert [(each.status, each.joinable) for each in await anext(lobby)] == [("playing", False)]
    await bob.concede()
    assert await anext(lobby) == ()


async def test_a_socket_gets_no_more_lists_once_it_follows_a_game(server):
    ann, browser = await server.socket(), await server.socket()
    await ann.ask("lobby", "lobby")
    await ann.join(await ann.ask("create", "created"))
    await browser.ask("create", "created", listed=True)
    await browser.ask("lobby", "lobby")
    await ann.ask("receipt", "receipt")
    assert [frame["tables"] for frame in ann.frames if frame["type"] == "lobby"] == [[]]


async def test_a_private_table_can_be_looked_at_but_joined_only_by_invitation(server):
    ann = await server.client()
    table = await ann.look((await ann.create()).game)
    assert (table.terms.listed, table.terms.judged, table.terms.clock, table.terms.delay) == (False, False, None, 0)
    assert await refusal(ann.join(table, "Ann", BURN)) == "bad_invite"


async def test_a_seat_that_is_left_goes_to_the_next_player_with_nothing_of_the_last(tmp_path):
    async with serving(tmp_path) as server:
        ann, bob = await server.client(), await server.client()
        invitation = await ann.create(3)
        await ann.join(invitation, "Ann", "40 Swamp")
        await bob.join(invitation, "Bob", f"{BURN}\nSideboard\n2 Shock")
        await bob.mute(0)
        token = ann.token
        await ann.leave()
        assert await refusal(ann.resume(invitation.game, token)) == "bad_token"
        await ann.watch(invitation.game)
        assert ann.view.players[0].vacant
    async with serving(tmp_path) as server:
        cy, di, back = await server.socket(), await server.client(), await server.client()
        await cy.join({"game": invitation.game, "invite": invitation.invite}, "Cy")
        await di.join(invitation, "Di", BURN)
        await back.resume(bob.game, bob.token)
        await cy.next("batch")
        assert (cy.joined["seat"], di.seat, back.table.muted) == (0, 2, ())
        assert "Swamp" not in json.dumps(cy.frames)
        assert back.view.players[1].sideboard == (DeckEntry("Shock", 2),)
        assert await refusal(di.leave()) == "not_now"
        await di.concede()
        await back.concede()
        await assert_verifies(back, tmp_path)


async def test_a_socket_that_has_just_been_replaced_cannot_free_the_seat_under_its_successor(server):
    old, new = await server.socket(), await server.socket()
    created = await old.ask("create", "created")
    await old.join(created)
    table = await server.app.registry.get(created["game"])
    async with table.locked():
        await new.send("resume", game=table.game, token=old.joined["token"])
        await (await server.socket()).ask("look", "listing", game=table.game)
        await old.send("leave")
        await (await server.socket()).ask("look", "listing", game=table.game)
    assert (await old.next())["code"] == "replaced"
    await new.ask("set_full_control", "done", on=True, ref=1)
    assert server.store.summary(table.game).players == ("Ann",)


async def test_a_join_repeated_with_its_key_gives_the_same_seat_even_after_a_restart(tmp_path):
    async with serving(tmp_path) as server:
        lost = await server.socket()
        created = await lost.ask("create", "created", bots=[{"kind": "random"}])
        join = {"game": created["game"], "invite": created["invite"], "name": "Ann", "deck": BURN}
        joined = await lost.ask("join", "joined", key="k" * 16, **join)
    async with serving(tmp_path) as server:
        again = await server.socket()
        assert (await again.ask("join", key="x" * 16, **join))["code"] == "table_full"
        assert await again.ask("join", "joined", key="k" * 16, **join) == joined
        assert len(server.events(created["game"], ev.PlayerJoined)) == 2


async def test_tables_that_everyone_has_left_expire_and_attended_ones_do_not(server):
    host, patient, latecomer = [await server.client() for _ in range(3)]
    deserted, attended = await host.create(), await host.create()
    await patient.join(attended, "Ann", BURN)
    duel = await server.duel()
    await server.desert(duel)
    await host.watch(deserted.game)

    async def statuses_after(milliseconds):
        server.time.advance(milliseconds)
        await server.app.sweep()
        return [server.store.summary(game).status for game in (deserted.game, attended.game, duel.game)]

    assert await statuses_after(HOUR - 1) == ["waiting", "waiting", "playing"]
    assert await statuses_after(1) == ["finished", "waiting", "playing"]
    assert await statuses_after(71 * HOUR) == ["finished", "waiting", "finished"]
    await caught_up(host)
    assert host.view.over and server.store.summary(duel.game).ending.reason == "expired"
    assert await refusal(latecomer.join(deserted, "Cy", BURN)) == "game_over"


async def test_an_outage_expires_nothing_until_players_have_had_time_to_come_back(tmp_path):
    time = ManualTime()
    async with serving(tmp_path, time=time) as server:
        duel = await server.duel()
    time.advance(100 * HOUR)
    async with serving(tmp_path, time=time) as server:
        await server.app.sweep()
        assert server.store.summary(duel.game).status == "playing"
        spectator = await server.client()
        await spectator.watch(duel.game)
        time.advance(HOUR)
        await spectator.wait()
        assert server.store.summary(duel.game).ending.reason == "expired"
