"""The most moves a second that any `websockets` server can relay on this machine.

Each game is two sockets. A move is decoded, answered to both seats, and nothing
else: no rules, no log. Prints one JSON line.

    python relay_peer.py [--games 100] [--seconds 5]
"""

import argparse
import asyncio
import json
import multiprocessing
import time
from collections import defaultdict
from multiprocessing.connection import Connection

import msgspec
import uvloop
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

PAYLOAD = [{"type": "moved", "object": n, "from": "hand", "to": "stack"} for n in range(4)]


async def run_server(parent: Connection) -> None:
    tables: dict[str, list[ServerConnection]] = defaultdict(list)

    async def handle(socket: ServerConnection) -> None:
        assert socket.request is not None
        table = tables[socket.request.path]
        table.append(socket)
        try:
            async for frame in socket:
                seq = msgspec.json.decode(frame)["seq"] + 1
                broadcast(table, msgspec.json.encode({"seq": seq, "events": PAYLOAD}).decode())
        except ConnectionClosed:
            pass

    async with serve(handle, "127.0.0.1", 0, compression=None) as server:
        parent.send(next(iter(server.sockets)).getsockname()[1])
        for _ in range(2):
            await asyncio.to_thread(parent.recv)
            parent.send(time.process_time())


def server_process(parent: Connection) -> None:
    uvloop.run(run_server(parent))


async def play(seats: list[ClientConnection], until: float) -> int:
    seq = 0
    while time.monotonic() < until:
        await seats[seq % 2].send(msgspec.json.encode({"seq": seq}), text=True)
        for seat in seats:
            seq = msgspec.json.decode(await seat.recv())["seq"]
    return seq


async def measure(server: Connection, games: int, seconds: float) -> dict[str, int]:
    url = f"ws://127.0.0.1:{server.recv()}"
    tables = [[await connect(f"{url}/{n}", proxy=None) for _ in range(2)] for n in range(games)]
    server.send("cpu")
    cpu_before = server.recv()
    until = time.monotonic() + seconds
    moves = sum(await asyncio.gather(*(play(seats, until) for seats in tables)))
    server.send("cpu")
    cpu = server.recv() - cpu_before
    return {"moves_per_s": round(moves / seconds), "moves_per_server_cpu_s": round(moves / cpu)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=5)
    args = parser.parse_args()
    ours, theirs = multiprocessing.Pipe()
    multiprocessing.Process(target=server_process, args=(theirs,), daemon=True).start()
    print(json.dumps(uvloop.run(measure(ours, args.games, args.seconds))))
