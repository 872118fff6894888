"""Bare `websockets`: for each message that it gets, it sends every other socket the next line of a file.

python broadcast_peer.py FILE
"""

import sys
from contextlib import suppress
from pathlib import Path

import uvloop
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed


async def send_on_demand(file: Path) -> None:
    frames, spectators = iter(file.read_bytes().split(b"\n")), set[ServerConnection]()

    async def handle(socket: ServerConnection) -> None:
        spectators.add(socket)
        with suppress(ConnectionClosed):
            async for _ in socket:
                spectators.discard(socket)
                broadcast(spectators, next(frames), text=True)

    async with serve(handle, "127.0.0.1", 0, compression=None) as server:
        print(next(iter(server.sockets)).getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(send_on_demand(Path(sys.argv[1])))
