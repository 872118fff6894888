"""Sending a replay file to be verified."""

import pytest
from msgspec.structs import replace

from events import vocabulary as ev
from server.rules.projector.projector import Refused
from server.web.file_check import verify_apart
from tests.replays.recording import duel
from tests.server.net.harness import on_the_move, serving
from tests.server.net.manual_time import ManualTime

PIECE = 30_000


async def send(socket, recording):
    text = b"".join(recording.lines()).decode()
    for piece, start in enumerate(range(0, len(text), PIECE)):
        await socket.send("verify_file", text=text[start : start + PIECE], piece=piece, last=start + PIECE >= len(text))


async def refusal(socket, **fields):
    return (await socket.ask("verify_file", **{"text": "{", "last": False, **fields}))["code"]


async def begin(socket, text="{"):
    await socket.ask("verify_file", "done", text=text, last=False, ref=1)


async def test_a_forged_file_fails_the_rules_and_a_game_goes_on_meanwhile(server):
    forged, socket, players = duel(), await server.socket(), await server.players()
    seq, place, changed = forged.find(ev.LifeChanged)
    forged.batches[seq - 1][place] = replace(changed, life=99)
    await send(socket, forged)
    asked, _, decision = await on_the_move(players)
    await asked.answer(decision, decision.default)
    findings = (await socket.next("verified"))["findings"]
    assert [findings[check]["status"] for check in ("chain", "fairness", "rules")] == ["passed", "passed", "failed"]
    assert findings["rules"]["seq"] == seq


async def test_a_file_that_is_no_replay_is_refused_with_the_cause(server):
    error = await (await server.socket()).ask("verify_file", text="4 Staggershock")
    assert error["code"] == "bad_review" and "not a Rebound replay" in error["message"]


async def test_a_check_that_takes_too_long_is_stopped():
    with pytest.raises(Refused, match="could not finish"):
        await verify_apart(b"".join(duel().lines()), seconds=0.01)


async def test_files_are_limited_in_size_number_rate_and_time_to_send(tmp_path):
    async with serving(tmp_path, time=ManualTime(), file_bytes=10, files_at_once=1, files_a_minute=4) as server:
        first, second = await server.socket(), await server.socket()
        assert await refusal(first, piece=1) == "not_now"
        await begin(first, "é" * 5)
        assert await refusal(first, piece=1) == "too_large"
        assert await refusal(first, piece=2) == "not_now"
        await begin(first)
        assert await refusal(second) == "rate_limited"
        await begin(first)
        assert await refusal(first) == "rate_limited"
        server.time.advance(120_000)
        await begin(second)
        assert await refusal(first, piece=1) == "not_now"
