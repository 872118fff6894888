"""Keys, counts of spectators and the operator's acts, on a node that does not own the game."""

import pytest

from server.cli.moderate import archive
from tests.server.net.harness import BURN, caught_up, refusal
from tests.server.players.keyed import ANN, BOB, answers_of, command

pytestmark = pytest.mark.slow


async def test_keys_spectators_and_sanctions_work_through_another_node(nodes, tmp_path, monkeypatch):
    owner, other = nodes
    ann, bob = await owner.client(identity=ANN), await other.client(identity=BOB)
    closed, invitation = await ann.create(spectators=False), await ann.create(guests=False)
    await ann.join(invitation, "Ann", BURN)
    await bob.join(invitation, "Bob", BURN)
    assert await refusal((await other.client()).watch(closed.game)) == "no_spectators"
    for node in (owner, other, other):
        await (await node.client()).watch(ann.game)
    while ann.table.watching != 3:
        await other.app.tick()
        await owner.app.tick()
        await caught_up(ann)

    await bob.say("Something vile")
    await bob.concede()
    assert BOB.fingerprint in (await answers_of(bob)).detail
    assert [each.listing.game for each in await bob.my_games()] == [ann.game]
    report = await ann.report(1, "Rude")
    await command(owner, "moderate", "mute", BOB.fingerprint, "--reason", "Rude", "--for", "ever")
    assert await refusal(bob.say("Again")) == "muted"
    assert (await command(owner, "moderate", "erase-chat", "--player", BOB.fingerprint))["erased"] == 1
    await command(other, "moderate", "ban", BOB.fingerprint, "--reason", "Rude", "--for", "ever")
    await owner.app.tick()
    assert await refusal(bob.say("Again")) == "banned"
    assert [await refusal(node.client(identity=BOB)) for node in nodes] == ["banned"] * 2

    monkeypatch.setattr(archive, "now", owner.time.now)
    removing = ("archive", tmp_path / "old", "--older-than", "0d", "--remove")
    assert (await command(owner, *removing))["removed"] == []
    await command(owner, "moderate", "close", report, "--reason", "Banned")
    assert (await command(owner, *removing))["removed"] == [invitation.game]
    for node in nodes:
        assert await refusal((await node.client()).watch(invitation.game)) == "unknown_game"


async def test_an_address_is_muted_and_chat_is_erased_whichever_node_holds_the_socket(nodes):
    owner, other = nodes
    ann, bob = await owner.client(identity=ANN), await other.client()
    await ann.join(invitation := await ann.create(), "Ann", BURN)
    await bob.join(invitation, "Bob", BURN)
    await bob.say("Something vile")
    await command(other, "moderate", "mute", "127.0.0.0/8", "--reason", "Rude", "--for", "ever")
    await command(other, "moderate", "erase-chat", "--game", ann.game, "--seat", 1)
    await owner.app.tick()
    assert await refusal(bob.say("Again")) == "muted"
    await (back := await other.client(identity=ANN)).resume(ann.game)
    assert back.chat == []
    await back.report(1, "Rude")
    [report] = (await command(owner, "moderate", "reports"))["reports"]
    assert (report["accused"]["address"], report["reporter"]["address"]) == ("127.0.0.1", "127.0.0.1")
