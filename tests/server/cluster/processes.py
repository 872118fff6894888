"""Nodes as real processes, and games between bots that go on through whatever befalls them."""

import asyncio
import json
import re
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager

from events.log import all_batches, open_store
from server.client import HostedBot, connect
from tests.postgres import PASSWORD, sql
from tests.replays.recording import KEY
from tests.server.cluster.wires import Balancer
from tests.server.net.harness import BURN, Burner, assert_verifies, command

# Not a measure of speed: it only turns a hang into a failure.
PATIENCE_SECONDS = 240
# No game of these decks is over by this turn.
HELD_AT_TURN = 7


async def eventually(holds):
    while not await asyncio.to_thread(holds):
        await asyncio.sleep(0.05)


class Node:
    """`rebound serve` with a data folder of its own and a copy of the key, as on another machine."""

    def __init__(self, home, database, **limits):
        home.mkdir()
        KEY.save(home / "signing-key.pem")
        self._stderr = home / "stderr"
        flags = [f"--limit={name}={value}" for name, value in limits.items()]
        arguments = command(home, "serve", "--port", 0, "--db", database, *flags)
        with self._stderr.open("w") as stderr:
            self.process = subprocess.Popen(**arguments, stdout=subprocess.PIPE, stderr=stderr)

    def read_banner(self):
        self.banner = "".join(self.process.stdout.readline() for _ in range(6))
        found = re.search(r"node address +(127\.0\.0\.1:(\d+))", self.banner)
        assert found, self._stderr.read_text()
        self.address, self.port = found[1], int(found[2])

    def said(self, message):
        return message in self._stderr.read_text()

    def end(self):
        self.process.kill()
        self.process.communicate()

    def assert_orderly(self):
        stderr = self._stderr.read_text()
        assert not any("traceback" in json.loads(line) for line in stderr.splitlines()), stderr
        assert PASSWORD not in stderr + self.banner


class Tournament:
    """Four games that start on the first node. Their players are on it, on the second, on both, and hosted."""

    def __init__(self, folder, database, nodes, balancer, stack):
        self._folder, self._database, self._stack = folder, database, stack
        self.nodes, self.balancer = nodes, balancer
        self.clients, self._playing, self._released = [], [], asyncio.Event()

    async def begin(self):
        """Returns while every game is under way. None can end before `release`."""
        players = []
        for seats in [(1, 1), (0, 1), (0, 0), (1,)]:
            table = await (await self.client(0)).create(bots=[HostedBot("greedy", deck=BURN)] * (2 - len(seats)))
            for node in seats:
                players.append(player := await self.client(node))
                await player.join(table, "Ann", BURN)
            self.clients.append(spectator := await self.client(1))
            await spectator.watch(table.game)
            self._playing.append(asyncio.create_task(spectator.wait()))
        self._playing += [asyncio.create_task(self._play(player)) for player in players]
        self.clients, self.from_afar = self.clients + players, players[0]
        while not all(player.view.turn >= 2 for player in players):
            await asyncio.sleep(0.005)

    async def client(self, node):
        self.balancer.turn = node
        url = f"ws://127.0.0.1:{self.balancer.port}/ws"
        return await self._stack.enter_async_context(connect(url, patience=PATIENCE_SECONDS))

    def release(self):
        assert not any(client.view.over for client in self.clients)
        self._released.set()

    def owner_of(self, client):
        query = "SELECT address FROM rebound.heads JOIN rebound.nodes USING (node) WHERE game = %s"
        found = sql(self._database, query, (client.game,))
        return next((node for node in self.nodes if [(node.address,)] == found), None)

    async def finish(self):
        """Every game ends, the log holds just the batches that each client saw, and every record verifies."""
        await asyncio.gather(*self._playing)
        with open_store(self._database, "read") as store:
            for client in self.clients:
                assert client.hashes == {batch.seq: batch.hash.hex() for batch in all_batches(store, client.game)}
                ending = store.summary(client.game).ending
                assert ending.winners == client.view.winners and ending.turns > HELD_AT_TURN
        for player in {client.game: client for client in self.clients if client.seat is not None}.values():
            await assert_verifies(player, self._folder)
        for node in self.nodes:
            node.assert_orderly()

    async def _play(self, player):
        answer = player.answer

        async def once_released(decision, choice):
            if player.view.turn >= HELD_AT_TURN:
                await self._released.wait()
            await answer(decision, choice)

        player.answer = once_released
        await player.play(Burner())


@asynccontextmanager
async def tournament(folder, database, lease_seconds, through=None):
    """The nodes start together on an empty database, which they reach `through` another URL if one is given."""
    async with AsyncExitStack() as stack:
        nodes = [Node(folder / name, through or database, lease_seconds=lease_seconds) for name in "ab"]
        for node in nodes:
            stack.callback(node.end)
        async with asyncio.timeout(PATIENCE_SECONDS):
            await asyncio.gather(*(asyncio.to_thread(node.read_banner) for node in nodes))
            balancer = await stack.enter_async_context(Balancer(node.port for node in nodes).listening())
            yield Tournament(folder, database, nodes, balancer, stack)
