"""What the client makes of the frames that it gets, and its way to the server."""

import pytest

from events import vocabulary as ev
from server.client import ServerError, connect
from server.client.connection import Connection, _read
from tests.proxies import socks

__all__ = ["socks"]


def test_the_client_passes_over_messages_and_events_of_a_newer_server():
    assert _read(b'{"type":"weather"}') is None
    batch = _read(b'{"type":"batch","seq":1,"hash":"00","time":0,"events":[{"type":"rained"},{"type":"game_started"}]}')
    assert list(batch.events) == [ev.GameStarted()]


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_this_machine_is_never_reached_through_a_proxy(server, socks, monkeypatch, host):
    monkeypatch.setenv("https_proxy", f"socks5h://{socks.address}")
    async with connect(server.url.replace("127.0.0.1", host), patience=0) as client:
        await client.create()
    assert socks.visits == 0


async def test_another_machine_is_reached_through_the_proxy(server, socks, monkeypatch):
    url = server.url.replace("127.0.0.1", "play.invalid")
    monkeypatch.setenv("https_proxy", f"socks5h://{socks.address}")
    async with connect(url, patience=0) as client:
        await client.create()
    assert socks.hosts == [b"play.invalid"]
    monkeypatch.setenv("https_proxy", f"gopher://ann:hunter2@{socks.address}")
    with pytest.raises(ServerError, match="proxy") as error:
        await Connection.open(url)
    assert "hunter2" not in str(error.value)
