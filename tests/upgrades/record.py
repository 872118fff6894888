"""Has a release play the games of a fixture, on SQLite and on PostgreSQL.

    python -m tests.upgrades.record 6a83a50 tests/fixtures/format-1

They stand for logs in users' hands, so they are recorded once: a change that stops one from opening breaks those games.
"""

import asyncio
import gzip
import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack, closing
from pathlib import Path

from server.cards.starters import STARTERS
from server.client import Clock, Stops, connect
from tests.invented_cards import card, lines
from tests.postgres import programs, running_postgres
from tests.upgrades.playing import finish, play_until
from tests.upgrades.release import Release

INVENTED = [
    card("Tin Oracle", "When this creature enters, you gain 3 life.\nWhenever this creature attacks, you lose 1 life."),
    card("Quarry Ox", "{R}: This creature gets +1/+0 until end of turn. Activate only once each turn."),
    *(
        {"name": name, "layout": "normal", "mana_cost": cost, "type_line": types, "oracle_text": text}
        for name, cost, types, text in [
            ("Kettle Muster", "{1}{R}", "Sorcery", "Create two 1/1 red Goblin creature tokens.\nRebound"),
            ("Pebble Charm", "{R}", "Instant", "Target creature gets +2/+0 until end of turn. Scry 1."),
            ("Kiln Banner", "{2}", "Artifact", "Creatures you control get +0/+1."),
            ("Slag Spring", "", "Land", "{T}: Add {R}. Spend this mana only to cast a creature spell."),
        ]
    ),
]
KILN = "13 Mountain\n3 Slag Spring\n6 Tin Oracle\n5 Quarry Ox\n6 Kettle Muster\n5 Pebble Charm\n2 Kiln Banner"
CLOCK = Clock(bank=1_500_000, free=0, idle=300_000)


def has_tokens(view):
    return any(each.kind == "token" for each in view.objects.values())


def on_the_stack(view, words):
    return next((each for each in view.stack if words in view.objects[each].text), None)


class Recorder:
    """`games` has, by a name, each game's id and tokens, and where it stood."""

    def __init__(self, release, log, url, clients):
        self._release, self._log, self._url, self._clients = release, log, url, clients
        self.judge = release.run("judge", "issue", "Judy", "--db", log)["token"]
        self.games = {}

    async def record(self):
        await self._judged_game_and_its_fork()
        await finish(players := await self._seat([KILN, KILN]), turns=10)
        self._note("whole, of invented cards", players)

        players = await self._seat([STARTERS["stampede"], STARTERS["double-take"], STARTERS["encore"]])
        assert await play_until(players, lambda view: view.delayed and view.decision.kind == "targets")
        self._note("half played by three", players)

        players = await self._seat([KILN, KILN], judge=self.judge, clock=CLOCK, auto_pass=False)
        assert await play_until(players, lambda view: has_tokens(view) and on_the_stack(view, "gain 3 life"))
        self._note("half played, with a trigger on the stack", players)

        players = await self._seat([KILN, STARTERS["encore"]], best_of=3)
        await finish(players, turns=4)
        self._note("first game of a match", players)
        for each in players:
            assert await each.next_game()
            await each.ready()
        assert await play_until(players, lambda view: view.effects and view.decision.card == "Pebble Charm")
        self._note("second game of a match, in a resolution", players)
        self._note("waiting for a player", await self._seat([KILN], seats=2, listed=True))

    async def _judged_game_and_its_fork(self):
        players = await self._seat([STARTERS["double-take"], STARTERS["encore"]], judge=self.judge, clock=CLOCK)
        await players[0].passing.set_stops(Stops(("upkeep", "main1", "main2"), ("upkeep", "end"), blind=True))
        asked = await play_until(players, lambda view: view.stack and view.objects[view.stack[-1]].kind == "ability")
        await asked.passing.set_yield(asked.view.stack[-1])
        await play_until(players, lambda view: view.turn > 8)
        judge = await self._client()
        await judge.judging.follow(asked.game, self.judge)
        await judge.judging.rewind(max(judge.hashes) - 5)
        await finish(players, turns=5)
        self._note("whole, with a judge's rewind", players)

        record = self._release.home / "parent.jsonl"
        self._release.run("export", asked.game, "--db", self._log, "-o", record)
        made = self._release.run("fork", record, "--at", max(asked.hashes) - 12, "--db", self._log)
        players = [await self._client() for _ in made["seats"]]
        for client, seat in zip(players, made["seats"], strict=True):
            await client.resume(made["game"], seat["token"])
        assert await play_until(players, lambda view: view.decision.kind == "priority")
        self._note("half played fork", players, parent=asked.game)

    async def _client(self):
        return await self._clients.enter_async_context(connect(self._url))

    async def _seat(self, decks, seats=None, **terms):
        players = [await self._client() for _ in decks]
        invitation = await players[0].create(seats or len(decks), **terms)
        for client, name, deck in zip(players, ("Ada", "Ben", "Cleo"), decks, strict=False):
            await client.join(invitation, name, deck)
        return players

    def _note(self, name, players, **more):
        view, seq = players[0].view, max(players[0].hashes)
        self.games[name] = {
            "game": players[0].game,
            "tokens": [each.token for each in players],
            "seq": seq,
            "hash": players[0].hashes[seq],
            "over": view.over,
            "turn": view.turn,
            "life": [player.life for player in view.players],
            **more,
        }


async def record_on(release, log):
    with release.serving(log) as url:
        async with AsyncExitStack() as clients:
            recorder = Recorder(release, log, url, clients)
            await recorder.record()
    return {"judge": recorder.judge, "games": recorder.games}


def record(commit, folder, scratch):
    release = Release(commit, scratch)
    (scratch / "cards.jsonl").write_bytes(lines(*INVENTED))
    release.run("cards", "import", scratch / "cards.jsonl")
    facts = {"sqlite": asyncio.run(record_on(release, scratch / "games.db"))}
    with closing(sqlite3.connect(scratch / "games.db")) as log:
        log.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    (folder / "server.sqlite.gz").write_bytes(gzip.compress((scratch / "games.db").read_bytes(), mtime=0))
    with running_postgres() as postgres, postgres.database() as url:
        facts["postgres"] = asyncio.run(record_on(release, url))
        dump = subprocess.check_output([programs() / "pg_dump", "--no-owner", url])
    (folder / "server.postgres.sql.gz").write_bytes(gzip.compress(dump, mtime=0))
    (folder / "server.json").write_text(json.dumps(facts, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        record(sys.argv[1], Path(sys.argv[2]), Path(temporary))
