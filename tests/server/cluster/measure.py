"""The figures in `docs/cluster.md`, on Linux: `python -m tests.server.cluster.measure costs`, or `failover`."""

import asyncio
import os
import random
import signal
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import uvloop

from server.bots import BOTS
from server.cards.starters import STARTERS
from server.client import ServerError, connect
from tests.postgres import running_postgres, sql
from tests.server.cluster.processes import Node

NO_LIMITS = {"tables_a_minute": 10**6, "sockets_an_address": 10**6}


def cpu_seconds(pid):
    """With that of its children, running or ended."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK") + sum(map(cpu_seconds, children))


def resident_bytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")


@asynccontextmanager
async def two_nodes(postgres):
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = stack.enter_context(postgres.database())
        nodes = [Node(folder / name, database, **NO_LIMITS) for name in "ab"]
        for node in nodes:
            stack.callback(node.end)
            node.read_banner()

        def client(port):
            return stack.enter_async_context(connect(f"ws://127.0.0.1:{port}/ws", patience=600))

        yield database, nodes, client


async def seat_games(client, count, owner, port):
    host, decks, games = await client(owner.port), list(STARTERS.values()), []
    for number in range(count):
        table, players = await host.create(), [await client(port), await client(port)]
        for player, deck in zip(players, divmod(number, len(decks)), strict=True):
            await player.join(table, "Ann", decks[deck % len(decks)])
        games.append(players)
    return games


async def play(players, think=0.0, last_turn=10**6):
    """Greedy bots in both seats. Gives the number of answers."""
    bot, answers = BOTS["greedy"](0), 0
    while not players[0].view.over and players[0].view.turn <= last_turn:
        await asyncio.sleep(random.uniform(0, 2 * think))
        asked = await answer_once(players, bot)
        await players[1 - asked.seat]._session.until(lambda: len(players[0].hashes) == len(players[1].hashes))
        answers += 1
    return answers


async def answer_once(players, bot):
    await players[0]._session.until(lambda: players[0].view.decision)
    asked = players[players[0].view.decision.seat]
    decision = await asked.wait()
    try:
        await asked.answer(decision, bot.choose(asked.view, decision) or decision.default)
    except ServerError:
        await asked.answer(decision, decision.default)
    return asked


async def reconnected(player):
    session, link = player._session, player._session.link
    await session.until(lambda: session.link is not link)


async def costs(postgres, count=100):
    postmaster = int((postgres._folder / "data/postmaster.pid").read_text().split()[0])
    wal = "SELECT pg_current_wal_insert_lsn() - '0/0', txid_current()"
    for name, node, spectators in [("on the owner", 0, 0), ("relayed", 1, 0), ("on the owner, mirrored", 0, 5)]:
        async with two_nodes(postgres) as (database, nodes, client):
            pids = [*(each.process.pid for each in nodes), postmaster]
            [before], began = sql(database, wal), time.monotonic()
            cpu = list(map(cpu_seconds, pids))
            games = await seat_games(client, count, nodes[0], nodes[node].port)
            for players in games * spectators:
                await (await client(nodes[1].port)).watch(players[0].game)
            answers = sum(await asyncio.gather(*(play(players, think=0.2) for players in games)))
            each = [round((cpu_seconds(pid) - was) / answers * 1000, 2) for pid, was in zip(pids, cpu, strict=True)]
            rate, [after] = answers / (time.monotonic() - began), sql(database, wal)
            [(stored,)] = sql(database, "SELECT pg_total_relation_size('rebound.batches')")
            print(f"players {name}: {answers / count:.0f} answers a game, {rate:.0f} a second")
            print(f"  CPU ms an answer: owner {each[0]}, other node {each[1]}, PostgreSQL {each[2]}")
            print(f"  an answer: {(after[0] - before[0]) / answers:.0f} B of WAL, {stored / answers:.0f} B stored,")
            print(f"  and {(after[1] - before[1]) / answers:.2f} transactions", flush=True)


async def failover(postgres):
    trials = [(how, 10) for how in (signal.SIGKILL, signal.SIGSTOP, signal.SIGTERM) for _ in range(3)]
    for how, count in [*trials, (signal.SIGKILL, 500), (signal.SIGTERM, 500)]:
        async with two_nodes(postgres) as (_, (owner, other), client):
            empty = resident_bytes(owner.process.pid)
            games = await seat_games(client, count, owner, other.port)
            await asyncio.gather(*(play(players, last_turn=8) for players in games))
            games = [players for players in games if not players[0].view.over]
            memory, cpu = (resident_bytes(owner.process.pid) - empty) / count, cpu_seconds(other.process.pid)
            owner.process.send_signal(how)
            began = time.monotonic()

            async def next_answer(players, began=began):
                # An owner that is stopping could still take an answer.
                await asyncio.gather(*map(reconnected, players))
                await answer_once(players, BOTS["greedy"](0))
                return time.monotonic() - began

            waits = await asyncio.gather(*map(next_answer, games))
            cost = (cpu_seconds(other.process.pid) - cpu) / len(games) * 1000
            print(f"{how.name}, {len(games)} games: median {statistics.median(waits):.1f} s, last {max(waits):.1f} s")
            print(f"  {cost:.1f} CPU ms to take a game over, {memory / 1000:.0f} kB a game")
            print(f"  the survivor kept its lease: {not other.said('lost its lease')}", flush=True)


if __name__ == "__main__":
    with running_postgres("fsync=on", "shared_buffers=128MB") as server:
        uvloop.run({"costs": costs, "failover": failover}[sys.argv[1]](server))
