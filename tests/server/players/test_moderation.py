"""Blocks and reports, and the operator's commands beside a running server."""

import time

import pytest

from server.client import Blocked
from tests.replays.commands import rebound
from tests.server.net.harness import BURN, assert_verifies, caught_up, refusal, serving
from tests.server.net.manual_time import ManualTime
from tests.server.players.keyed import ANN, BOB, EVE, command, seated

DAY = 86_400_000
WHY = ("--reason", "Abuse in chat", "--for", "1d")


@pytest.fixture(autouse=True)
def _commands_keep_the_servers_time(monkeypatch):
    monkeypatch.setattr(time, "time_ns", lambda: ManualTime().now() * 1_000_000)


async def chat_of(server, player):
    await (again := await server.client()).resume(player.game, player.token)
    return [line.text for line in again.chat]


async def test_a_block_mutes_and_keeps_two_players_apart_either_way_until_it_is_lifted(server):
    ann, bob = await seated(server)
    await ann.block(1)
    await bob.say("Hello?")
    await bob.concede()
    await caught_up(ann)
    assert (ann.chat, bob.table.muted, await refusal(bob.rematch())) == ([], (), "blocked")
    phone = await server.client(identity=ANN)
    assert await phone.blocks() == (Blocked(BOB.fingerprint, "Bob"),)
    for pair in ((ANN, BOB), (BOB, ANN)):
        assert await refusal(seated(server, pair)) == "blocked"
    await seated(server, (EVE, BOB))
    await phone.block(BOB.fingerprint, on=False)
    await seated(server)


async def test_a_report_reaches_the_operator_with_its_game_and_chat(server):
    ann, guest = await seated(server, (ANN, None))
    await guest.say("Something vile")
    assert await refusal(ann.report(0, "Myself")) == "bad_seat"
    made = await ann.report(1, "He is rude")
    assert await ann.report(1, "He is rude") == made
    [report] = (await command(server, "moderate", "reports"))["reports"]
    assert (report["id"], report["game"], report["reporter"]["player"]) == (made, ann.game, ANN.fingerprint)
    assert report["accused"] == {"seat": 1, "name": "Bob", "player": None, "address": "127.0.0.1"}
    assert "a guest, address 127.0.0.1: Bob" in rebound("moderate", "reports", "--db", server.log).stdout
    assert "Something vile" in rebound("moderate", "chat", ann.game, "--db", server.log).stdout
    await command(server, "moderate", "close", made, "--reason", "Warned")
    assert (await command(server, "moderate", "reports"))["reports"] == []
    acts = [act["kind"] for act in (await command(server, "moderate", "log"))["acts"]]
    assert acts == ["list_reports", "list_reports", "read_chat", "close_report", "list_reports"]


async def test_one_who_insults_and_leaves_can_still_be_reported(server):
    ann, eve = await server.client(), await server.client(identity=EVE)
    invitation = await ann.create(3)
    await ann.join(invitation, "Ann", BURN)
    await eve.join(invitation, "Eve", BURN)
    await eve.leave()
    await ann.report(1, "Gone already")
    assert server.store.moderation.reports()[0].accused.player == EVE.fingerprint


@pytest.mark.parametrize("target", [BOB.fingerprint, BOB.key.upper(), "127.0.0.0/8", "::ffff:127.0.0.1"])
async def test_a_mute_stops_chat_until_it_expires_and_not_play(server, target):
    _, bob = await seated(server)
    await command(server, "moderate", "mute", target, *WHY)
    assert await refusal(bob.say("Hello")) == "muted"
    await bob.offer_draw()
    server.time.advance(DAY)
    await bob.say("Hello")


async def test_a_ban_closes_sockets_holds_against_the_seats_token_and_outlasts_a_restart(tmp_path):
    async with serving(tmp_path, time=ManualTime()) as server:
        ann, bob = await seated(server)
        await command(server, "moderate", "ban", BOB.fingerprint, *WHY)
        assert await refusal(bob.say("Hello")) == "banned"
        await ann.say("Quiet at last")
    async with serving(tmp_path, time=ManualTime()) as server:
        with pytest.raises(Exception, match=r"banned this key until 2027-01-16 08:00 UTC: Abuse in chat"):
            await server.client(identity=BOB)
        assert await refusal((await server.client()).resume(bob.game, bob.token)) == "banned"
        await command(server, "moderate", "lift", BOB.fingerprint, "--reason", "Sorry")
        await (await server.client(identity=BOB)).resume(bob.game)
        await command(server, "moderate", "ban", "127.0.0.1", "--reason", "Flood", "--for", "ever")
        assert await refusal((await server.client()).create()) == "banned"
        assert [each["target"] for each in (await command(server, "moderate", "sanctions"))["sanctions"]] == [
            "127.0.0.1"
        ]


@pytest.mark.parametrize(
    "arguments",
    [
        ("ban", "Bob", *WHY),
        ("ban", "192.0.2.1", "--reason", "Spam", "--for", "a while"),
        ("ban", "192.0.2.1", "--reason", "two\nlines", "--for", "1d"),
        ("lift", "192.0.2.1", "--reason", "Never banned"),
        ("close", "nonesuch", "--reason", "Done"),
        ("chat", "nonesuch"),
        ("erase-chat",),
        ("erase-chat", "--player", "Bob"),
    ],
)
async def test_a_mistake_is_refused_and_logs_nothing(server, arguments):
    assert (await command(server, "moderate", *arguments, status=2))["error"]
    assert server.store.moderation.acts() == {}


def test_a_mistyped_log_is_not_made(tmp_path):
    assert rebound("moderate", "ban", "192.0.2.1", *WHY, "--db", tmp_path / "typo.db").exit_code == 2
    assert list(tmp_path.iterdir()) == []


async def test_chat_is_erased_for_a_player_or_a_game_with_its_copies_and_the_game_verifies(server, tmp_path):
    ann, bob = await seated(server)
    await bob.say("My address is")
    server.time.advance(1)
    await ann.concede()
    await ann.say("Good game")
    await bob.say("Again?")
    await bob.rematch()
    assert await chat_of(server, bob) == ["Good game", "Again?"]
    assert (await command(server, "moderate", "erase-chat", "--player", BOB.fingerprint))["erased"] == 3
    await assert_verifies(ann, tmp_path)
    assert await chat_of(server, ann) == await chat_of(server, bob) == ["Good game"]
    assert (await command(server, "moderate", "erase-chat", "--game", ann.game))["erased"] == 2
    assert await chat_of(server, ann) == await chat_of(server, bob) == []
