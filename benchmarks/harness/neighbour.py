"""An ordinary game in a process of its own, which notes the most CPU that the server used while it waited."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import Pipe, get_context
from multiprocessing.connection import Connection
from typing import Any, Final

from websockets.sync.client import ClientConnection, connect

from benchmarks.harness.decks import OGRES
from benchmarks.harness.processes import Process

_ANSWERS_A_TABLE: Final = 20
_PAUSE_SECONDS: Final = 0.002


@contextmanager
def neighbour(server: Process) -> Iterator[list[float]]:
    """Gives a list that has, once the block ends, the seconds of the server's CPU for which each message waited.

    It and the server share one core. So whatever keeps that core from one of them keeps it from both, and adds nothing.
    """
    core, waits = {max(os.sched_getaffinity(0))}, list[float]()
    for thread in os.listdir(f"/proc/{server.pid}/task"):
        os.sched_setaffinity(int(thread), core)
    ours, theirs = Pipe()
    process = get_context("fork").Process(target=_play_on, args=(server, core, theirs), daemon=True)
    process.start()
    theirs.close()
    try:
        ours.recv()
        yield waits
        ours.send("stop")
        waits += ours.recv()
    finally:
        process.kill()
        process.join()


def _play_on(server: Process, core: set[int], pipe: Connection) -> None:
    os.sched_setaffinity(0, core)
    # The first table pays for what the server loads on first use.
    list(_table(server))
    pipe.send("ready")
    waits = list(_table(server))
    while not pipe.poll():
        waits += _table(server)
    pipe.send(waits)


def _table(server: Process) -> Iterator[float]:
    """Makes a table, sits down at it with a bot, and answers by default."""
    with connect(f"ws://127.0.0.1:{server.port}/ws", proxy=None) as socket:
        created, wait = _ask(server, socket, "created", type="create", bots=[{"kind": "random", "deck": OGRES}])
        yield wait
        place = {"game": created["game"], "invite": created["invite"]}
        reply, wait = _ask(server, socket, "synced", type="join", name="Ann", deck=OGRES, **place)
        yield wait
        for _ in range(_ANSWERS_A_TABLE):
            while not (decision := reply.get("decision")):
                if any(event["type"] == "game_ended" for event in reply.get("events", ())):
                    return
                # The bot's moves are waited for too.
                reply, wait = _ask(server, socket, "batch")
                yield wait
            time.sleep(_PAUSE_SECONDS)
            answer = {"type": "answer", "decision": decision["id"], "choice": decision["default"]}
            reply, wait = _ask(server, socket, "batch", **answer)
            yield wait
        _ask(server, socket, "done", type="concede", ref=0, tolerated="game_over")


def _ask(
    server: Process, socket: ClientConnection, wanted: str, tolerated: str = "", **message: object
) -> tuple[dict[str, Any], float]:
    before = server.cpu_seconds()
    if message:
        socket.send(json.dumps(message))
    while (reply := json.loads(socket.recv()))["type"] not in (wanted, "error"):
        pass
    if reply["type"] == "error" and reply["code"] != tolerated:
        raise RuntimeError(reply["message"])
    return reply, server.cpu_seconds() - before
