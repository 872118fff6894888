"""Every game that the server allows fits in a replay file."""

import asyncio
from contextlib import suppress

import pytest

from events import vocabulary as ev
from server.client import ServerError
from server.limits import Limits
from server.tables.storage import game_log
from server.tables.storage.repeats import Repeats
from server.tables.table import table
from tests.server.net.harness import Burner, assert_verifies, refusal

ROOM = 30_000


async def test_a_game_ends_at_its_limit_of_bytes(server, tmp_path, monkeypatch):
    monkeypatch.setattr(table, "GAME_BYTES", ROOM)
    ann, bob = await server.players()
    first = ann.view.decision
    await asyncio.gather(ann.play(Burner()), bob.play(Burner()))
    assert await refusal(ann.answer(first, [])) == "game_too_long"
    assert ROOM < len(await ann.export("record")) < 1.5 * ROOM
    await assert_verifies(ann, tmp_path)


async def test_a_batch_that_would_not_fit_gives_way_to_the_end_of_the_game(server, tmp_path, monkeypatch):
    monkeypatch.setattr(game_log, "_BATCHES_BYTES", ROOM)
    ann, bob = await server.players()

    async def play(player):
        with suppress(ServerError):
            await player.play(Burner())

    await asyncio.gather(play(ann), play(bob))
    await (back := await server.client()).resume(ann.game, ann.token)
    assert back.view.over and server.store.summary(ann.game).ending.reason == "too_long"
    assert len(await back.export("record")) < ROOM + 4096
    await assert_verifies(back, tmp_path)


@pytest.mark.parametrize("events_a_game", [1000, 10**6, 10**9])
def test_whoever_repeats_bulky_batches_uses_up_their_room_as_fast_as_the_file(events_a_game):
    repeats = Repeats()
    repeats.seat = 1
    repeats.follow(
        [ev.PriorityPassed(0)], game_log.room_taken(game_log.GAME_BYTES // 4, Limits(events_a_game=events_a_game))
    )
    assert repeats.filled == {1: events_a_game // 4}
