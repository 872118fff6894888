"""A log that release 0.2.0 made, on SQLite and on PostgreSQL, takes keys, moderation and removal."""

import pytest

from events.log import LogError, open_store
from server.client import connect
from tests.replays.commands import rebound_json
from tests.server.net.harness import BURN, assert_verifies, serving
from tests.server.players.keyed import ANN, answers_of, command, seated
from tests.upgrades.release import Release, needs_commit

SECOND_RELEASE = "98efac9"

pytestmark = [pytest.mark.slow, needs_commit(SECOND_RELEASE)]


async def play_at(url, *, to_the_end):
    async with connect(url) as ann, connect(url) as bob:
        invitation = await ann.create()
        for client, name in ((ann, "Ann"), (bob, "Bob")):
            await client.join(invitation, name, BURN)
        await ann.say("Said long ago")
        if to_the_end:
            await ann.concede()
        return ann


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
async def test_its_games_go_on_beside_keyed_ones_and_can_be_erased_and_archived(store, request, tmp_path):
    database = request.getfixturevalue("database") if store == "postgres" else None
    release = Release(SECOND_RELEASE, tmp_path)
    with release.serving(log := database or release.home / "games.db") as url:
        over, going = [await play_at(url, to_the_end=each) for each in (True, False)]
        with pytest.raises(LogError, match="Stop"):
            open_store(log, "add")
    assert len(rebound_json("games", "--db", log)["games"]) == 2
    assert rebound_json("moderate", "sanctions", "--db", log) == {"sanctions": []}
    async with serving(release.home, database=database) as server:
        await (back := await server.client(identity=ANN)).resume(going.game, going.token)
        assert [line.text for line in back.chat] == ["Said long ago"]
        assert (await command(server, "moderate", "erase-chat", "--game", going.game))["erased"] == 1
        await back.concede()
        await assert_verifies(back, tmp_path)
        ann, _ = await seated(server)
        await ann.concede()
        assert ((await answers_of(ann)).status, len(await ann.my_games())) == ("passed", 1)
        removed = (await command(server, "archive", tmp_path / "old", "--older-than", "0s", "--remove"))["removed"]
        assert set(removed) == {over.game, going.game, ann.game}
