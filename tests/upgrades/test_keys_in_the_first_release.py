"""The logs that the first release left, on SQLite and on PostgreSQL, take keys, moderation and removal."""

import pytest

from replays import open_replay
from server.cards.starters import STARTERS
from tests.server.net.harness import refusal
from tests.server.players.keyed import ANN, answers_of, command
from tests.upgrades.test_released_logs import old

__all__ = ["old"]

pytestmark = pytest.mark.slow


async def test_a_key_plays_and_is_banned_and_only_finished_games_are_archived(old, tmp_path):
    async with old.serving() as server:
        ann, game = await server.client(identity=ANN), old.games["waiting for a player"]["game"]
        await ann.join(await ann.look(game), "Ann", STARTERS["encore"])
        await ann.concede()
        assert ANN.fingerprint in (await answers_of(ann)).detail
        assert [each.listing.game for each in await ann.my_games()] == [game]
        await command(server, "moderate", "ban", ANN.fingerprint, "--reason", "Rude", "--for", "1d")
        assert await refusal(server.client(identity=ANN)) == "banned"
        removed = (await command(server, "archive", tmp_path / "old", "--older-than", "0s", "--remove"))["removed"]
        going = {facts["game"] for facts in old.games.values() if not facts["over"]} - {game}
        assert game in removed and going.isdisjoint(removed) and all(map(server.store.summary, going))
        assert all(open_replay(tmp_path / "old" / f"{each}.jsonl.gz").game == each for each in removed)
