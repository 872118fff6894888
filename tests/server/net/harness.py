"""Real servers on loopback, in this process or another, and plain sockets to them."""

import asyncio
import json
import os
import re
import subprocess
import sys
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from websockets.asyncio.client import connect as open_websocket

from events.log import Judge, all_batches, hash_token, open_store
from events.log.group_commit import Log
from events.signing import SigningKey
from replays.reading import ReplayFile
from server.bots import Bot
from server.cards import CATALOGUE
from server.client import ServerError, connect
from server.judging.verifying import verify
from server.limits import Limits
from server.net.app import App
from server.net.process import authority, listen
from server.tables.hosting.clock import ServerClock
from server.tables.hosting.cluster import Cluster
from server.tables.hosting.services import Services
from server.tables.storage import creating
from server.tables.table import hosted_bot
from tests.server.net.manual_time import ManualTime

CHECKOUT = Path(__file__).parents[3]
BURN = "18 Mountain\n22 Staggershock"
# Not a measure of speed: it only turns a hang into a failure.
PATIENCE_SECONDS = 60


class Burner(Bot):
    """Plays whatever it can, at an opponent's face."""

    def choose(self, view, decision):
        for option in decision.options:
            at_opponent = decision.kind == "targets" and option.id.startswith("seat")
            if option.action in ("play", "cast") or (at_opponent and option.objects != (decision.seat,)):
                return [option.id]
        return decision.default


async def caught_up(*clients):
    """A reply comes after all that the server had sent before it."""
    for client in clients:
        await client.look(client.game)


async def on_the_move(players):
    """The players, starting with the one who must answer, and that decision."""
    await caught_up(*players)
    decision = players[0].view.decision
    asked, *others = sorted(players, key=lambda player: player.seat != decision.seat)
    return asked, *others, asked.view.decision


async def play_until(players, holds, bot=None):
    while not holds((turn := await on_the_move(players))[-1]):
        asked, decision = turn[0], turn[-1]
        await asked.answer(decision, bot.choose(asked.view, decision) if bot else decision.default)
    return turn


async def refusal(asking):
    with pytest.raises(ServerError) as refused:
        await asking
    return refused.value.code


async def assert_verifies(client, folder):
    (folder / "record.jsonl").write_bytes(await client.export("record"))
    verdict = verify(ReplayFile.read(folder / "record.jsonl"), CATALOGUE)
    assert verdict.ok and not verdict.unchecked, verdict


class Socket:
    """Speaks the protocol with no help from the client library, and keeps every frame."""

    def __init__(self, websocket):
        self.websocket = websocket
        self.sent, self.frames = [], []

    @property
    def batches(self):
        return [frame for frame in self.frames if frame["type"] == "batch"]

    async def send(self, type, **fields):
        self.sent.append({"type": type, **fields})
        await self.websocket.send(json.dumps(self.sent[-1]))

    async def next(self, *types):
        """The next frame of one of these types, or the next error."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                text = await self.websocket.recv()
                assert isinstance(text, str)
                self.frames.append(frame := json.loads(text))
                if frame["type"] in (*types, "error"):
                    return frame

    async def ask(self, type, reply="error", **fields):
        await self.send(type, **fields)
        frame = await self.next(reply)
        assert frame["type"] == reply, frame
        return frame

    async def join(self, created, name="Ann", deck=BURN):
        game, invite = created["game"], created["invite"]
        self.joined = await self.ask("join", "joined", game=game, invite=invite, name=name, deck=deck, entropy=name)
        await self.next("synced")
        return await self.next("batch")


class Duel(NamedTuple):
    """A game at its first decision, which the `asked` seat must answer."""

    created: dict
    asked: Socket
    other: Socket
    decision: dict

    @property
    def game(self):
        return self.created["game"]


class Lobby:
    """Opens sockets to one address, and closes them all at the end."""

    def __init__(self, address, sockets):
        self.address, self.url, self._sockets = address, f"ws://{address}/ws", sockets

    async def socket(self, **options):
        websocket = open_websocket(self.url, proxy=None, max_queue=None, **options)
        return Socket(await self._sockets.enter_async_context(websocket))

    async def client(self, *arguments, **options):
        return await self._sockets.enter_async_context(connect(self.url, *arguments, **{"patience": 0, **options}))

    async def players(self, seats=2, deck=BURN, **table):
        """A client in each seat, each of which has seen the game start."""
        clients = [await self.client() for _ in range(seats)]
        invitation = await clients[0].create(seats, **table)
        for client, name in zip(clients, ("Ann", "Bob", "Cy"), strict=False):
            await client.join(invitation, name, deck, entropy=name)
        await caught_up(*clients)
        return clients

    async def duel(self, **table):
        first, second = await self.socket(), await self.socket()
        created = await first.ask("create", "created", seats=2, **table)
        await first.join(created, "Ann")
        to_second, to_first = await second.join(created, "Bob"), await first.next("batch")
        if "decision" in to_first:
            return Duel(created, first, second, to_first["decision"])
        return Duel(created, second, first, to_second["decision"])


class Server(Lobby):
    def __init__(self, address, sockets, app, services, store, log):
        super().__init__(address, sockets)
        self.app, self.services, self.store, self.time, self.log = app, services, store, services.time, log

    def store_of_a_command(self):
        """The server's own is its writer thread's to write to."""
        return open_store(self.log, "add")

    def judge_token(self, name="Judy"):
        token = f"the token of {name}"
        with self.store_of_a_command() as store:
            store.add_judge(Judge(name, hash_token(token), 0))
        return token

    async def judge(self, game, token):
        judge = await self.client()
        await judge.judging.follow(game, token)
        return judge

    async def desert(self, duel):
        """Closes both players' sockets, and returns once the server has noticed."""
        await asyncio.gather(duel.asked.websocket.close(), duel.other.websocket.close())
        table = await self.app.registry.get(duel.game)
        while table.attended:
            await asyncio.sleep(0)

    def events(self, game, kind=object):
        logged = (event for batch in all_batches(self.store, game) for event in batch.open().events)
        return [event for event in logged if isinstance(event, kind)]

    def logged(self, game):
        return {batch.seq: batch.hash.hex() for batch in all_batches(self.store, game)}


@asynccontextmanager
async def serving(folder, origins=(), port=0, time=None, proxies=(), database=None, public_url=None, **limits):
    """With a `database`, it is a node of that cluster."""
    with open_store(log := database or folder / "games.db", "serve") as store:
        key, listener = SigningKey.load_or_create(folder / "signing-key.pem"), listen("127.0.0.1", port)
        limits = Limits(**limits)
        cluster = database and Cluster(store.leases, authority(listener), limits.lease_seconds, key)
        services = Services(Log(store), CATALOGUE, key, limits, time or ServerClock(), cluster)
        app = App(services, origins, proxies, public_url)
        async with asyncio.timeout(PATIENCE_SECONDS), app.serving(listener), AsyncExitStack() as sockets:
            yield Server(authority(listener), sockets, app, services, store, log)


def cancel_every_task():
    for task in asyncio.all_tasks():
        task.cancel()


def count_out_chance(monkeypatch):
    numbers = count()
    monkeypatch.setattr(creating, "new_secret", lambda: next(numbers).to_bytes(32))
    monkeypatch.setattr(hosted_bot, "secrets", SimpleNamespace(randbits=lambda _: next(numbers)))


@pytest.fixture
async def server(tmp_path, monkeypatch):
    """Time passes only when a test says so, and secrets and bots' seeds are counted out, so every run is the same."""
    count_out_chance(monkeypatch)
    async with serving(tmp_path, time=ManualTime()) as running:
        # A test runs in another task than its fixtures, where the timeout of `serving` does not reach it.
        watchdog = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, cancel_every_task)
        yield running
        watchdog.cancel()


def command(home, *arguments):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("REBOUND_")}
    return {
        "args": [sys.executable, "-m", "server", *map(str, arguments)],
        "cwd": CHECKOUT,
        "env": {**environment, "REBOUND_HOME": str(home)},
        "text": True,
    }


def rebound(home, *arguments):
    return subprocess.run(**command(home, *arguments), capture_output=True, timeout=PATIENCE_SECONDS)


@contextmanager
def server_process(home, port=0, *flags):
    """`rebound serve`, once it has printed its address."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(**command(home, "serve", "--port", port, *flags), **pipes) as process:
        try:
            found = re.search(r"http://(127\.0\.0\.1:(\d+))", process.stdout.readline())
            assert found, process.stderr.read()
            process.address, process.port, process.url = found[1], int(found[2]), f"ws://{found[1]}/ws"
            yield process
        finally:
            process.kill()


async def http(address, request_line):
    host, port = address.split(":")
    reader, writer = await asyncio.open_connection(host, port)
    writer.write(f"{request_line} HTTP/1.1\r\nHost: {address}\r\n\r\n".encode())
    head, _, body = (await reader.read()).decode().partition("\r\n\r\n")
    writer.close()
    return int(head.split()[1]), body
