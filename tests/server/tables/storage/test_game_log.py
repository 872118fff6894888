"""Every game that the server allows fits in a replay file."""

import asyncio
from contextlib import suppress

import pytest

from events import vocabulary as ev
from events.log import all_batches
from replays.reading import ReplayFile
from server.cards import CATALOGUE
from server.client import ServerError
from server.judging.verifying import verify
from server.limits import Limits
from server.scenarios import read_text, run
from server.tables.storage import game_log
from server.tables.storage.repeats import Repeats
from server.tables.table import table
from tests.replays.recording import Recording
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


MORPH = """
title: A morph is on the battlefield
cards: [{name: Shy Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "Morph {G}"}]
players: {Ann: {battlefield: [{card: Shy Ox, face_down: morph}]}, Bob: {}}
script: [{expect: {turn: 1}}]
"""


async def test_a_game_that_a_batch_would_overflow_shows_its_face_down_cards(server, tmp_path, monkeypatch):
    outcome = run(*read_text(MORPH))
    await server.services.log.append(Recording(outcome.batches, "staged", outcome.secret).as_append())
    await (ann := await server.client()).resume("staged", "Ann")
    monkeypatch.setattr(game_log, "_BATCHES_BYTES", 0)
    await refusal(ann.answer(ann.view.decision, ["pass"]))
    ending = list(all_batches(server.store, "staged"))[-1].open().events
    assert [type(each) for each in ending] == [ev.GameAbandoned, ev.CardDescribed, ev.FaceShown, ev.GameEnded]
    await (back := await server.client()).resume("staged", "Ann")
    (tmp_path / "record.jsonl").write_bytes(await back.export("record"))
    assert verify(ReplayFile.read(tmp_path / "record.jsonl"), CATALOGUE).ok
