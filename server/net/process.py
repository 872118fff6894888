"""The server as a process: it takes its port, and runs until it is signalled."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from typing import Final

from server.net.app import App
from server.net.garbage_collection import GarbageCollector

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

# A commit needs the interpreter back after each statement, and by default waits 5 ms each time for a busy event loop.
_SWITCH_SECONDS: Final = 0.0005

logger = logging.getLogger("rebound")


def listen(host: str, port: int) -> socket.socket:
    """One socket, so that port 0 gives one port. A name that has both kinds of address gets its IPv4 one."""
    family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM), key=lambda found: found[0])
    listener = socket.create_server(address, family=family, dualstack_ipv6=host == "::")
    # Connections inherit this. Without it, a batch that follows another closely waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def authority(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def run(app: App, listener: socket.socket, stopping_seconds: int, on_ready: Callable[[], None]) -> None:
    async def until_signalled() -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            # Windows has no `loop.add_signal_handler`.
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        collecting = asyncio.create_task(GarbageCollector(app.load).take_over())
        async with app.serving(listener):
            logger.info("The server is listening.", extra={"address": authority(listener)})
            on_ready()
            await stop.wait()
            _exit_after(stopping_seconds)
        collecting.cancel()
        logger.info("The server has stopped.")

    sys.setswitchinterval(_SWITCH_SECONDS)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(until_signalled())


def _exit_after(seconds: int) -> None:
    """A thread that waits on a frozen database cannot be interrupted. Ending is as safe as a crash: nothing is lost."""

    def give_up() -> None:
        logger.error("The server could not stop in order, and ends now. Check that its log answers.")
        os._exit(1)

    timer = threading.Timer(seconds, give_up)
    timer.daemon = True
    timer.start()
