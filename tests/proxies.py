"""A SOCKS5 proxy on loopback. Whatever host it is asked for, it connects to that port on loopback."""

import os
import socket
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread

import pytest


def _pump(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


class _Socks(StreamRequestHandler):
    def handle(self):
        self.server.visits += 1
        self.rfile.read(self.rfile.read(2)[1])
        self.wfile.write(b"\5\0")
        *_, kind = self.rfile.read(4)
        self.server.hosts.append(self.rfile.read(self.rfile.read(1)[0] if kind == 3 else 4))
        with socket.create_connection(("127.0.0.1", int.from_bytes(self.rfile.read(2)))) as onward:
            self.wfile.write(b"\5\0\0\1" + bytes(6))
            Thread(target=_pump, args=(self.connection, onward), daemon=True).start()
            _pump(onward, self.connection)


@pytest.fixture
def socks(monkeypatch):
    """It counts its `visits` and keeps the `hosts` asked for. The environment is left with no proxy."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with ThreadingTCPServer(("127.0.0.1", 0), _Socks) as proxy:
        proxy.daemon_threads, proxy.visits, proxy.hosts = True, 0, []
        proxy.address = f"127.0.0.1:{proxy.server_address[1]}"
        Thread(target=proxy.serve_forever, args=(0.01,)).start()
        yield proxy
        proxy.shutdown()
