"""Bots play an event on a real server, which its organiser runs from the command line and which is killed."""

import asyncio
import json
from contextlib import ExitStack

import pytest

from events import vocabulary as ev
from server.client import connect
from tests.server.net.harness import Burner, rebound, server_process


async def play(url, event, token, bot, under_way, *, rounds=99):
    def see(batch):
        if any(isinstance(each, ev.TurnBegan) and each.turn == 3 for each in batch.events):
            under_way.set()

    async with connect(url) as desk:
        async for game in desk.events.pairings(event, token, every=0.3):
            async with connect(url, see, wait=True) as seat:
                await seat.resume(game, token)
                await seat.ready()
                await seat.play(bot())
            if not (rounds := rounds - 1):
                return await desk.events.drop(event, token)
    return None


async def run_event(home, decks, bot, wait, **terms):
    """The first player never comes, and the second drops after a match. Gives the archive's verdict."""
    issued = await asyncio.to_thread(rebound, home, "judge", "issue", "Judy", "--json")
    token = json.loads(issued.stdout)["token"]
    with ExitStack() as servers:
        server = servers.enter_context(server_process(home))

        async def command(*arguments):
            where = ("--server", f"http://{server.address}", "--token", token)
            done = await asyncio.to_thread(rebound, home, "event", *arguments, *where)
            assert done.returncode == 0, done.stderr
            return done.stdout

        async with connect(server.url) as desk, asyncio.TaskGroup() as players:
            events, playing = desk.events, asyncio.Event()
            event = (await events.create(token, "Friday", no_show_wait=wait, auto_pass=True, **terms)).id
            tokens = [(await events.register(event, f"Bot {n}", deck)).token for n, deck in enumerate(decks)]
            for number, own in enumerate(tokens[1:], 1):
                players.create_task(play(server.url, event, own, bot, playing, rounds=1 if number == 1 else 99))

            def round_is_over(report):
                return all(match.result for match in report.rounds[-1].matches)

            await command("start", event)
            report = await events.until(event, round_is_over, 0.3)
            results = [match.result for match in report.rounds[0].matches]
            assert [result.reason for result in results].count("no-show") == 1
            table = next(place for place, result in enumerate(results) if result.reason == "played")
            wins = "-".join(map(str, results[table].wins[::-1]))
            assert "A slip" in await command("correct", event, table + 1, "--wins", wins, "--reason", "A slip")
            await command("drop", event, "Bot 0")

            playing.clear()
            await events.start_round(event, token, 2)
            await playing.wait()
            server.kill(), server.wait()
            await asyncio.to_thread(servers.enter_context, server_process(home, server.port))
            while not (report := await events.until(event, round_is_over, 0.3)).played_out:
                await events.start_round(event, token, len(report.rounds) + 1)
        assert "won by Bot" in await command("finish", event)
        await command("export", event, "archive", home / "friday.jsonl.gz")
    done = await asyncio.to_thread(rebound, home, "event", "verify", home / "friday.jsonl.gz", "--json")
    return report, json.loads(done.stdout)


@pytest.mark.slow
async def test_an_event_is_played_to_a_winner_through_a_drop_a_no_show_a_correction_and_a_kill(tmp_path):
    async with asyncio.timeout(300):
        report, verdict = await run_event(
            tmp_path, ["15 Mountain\n25 Lightning Bolt"] * 6, Burner, 8000, rounds=2, cut=2
        )
    assert [player.dropped for player in report.players] == [True, True, False, False, False, False]
    assert (verdict["ok"], verdict["complete"], verdict["rounds"], verdict["games"]) == (True, True, 3, 6)
    assert verdict["winner"] == report.standings[0].player and len(verdict["rulings"]) == 4
