"""What the client makes of the frames that it gets."""

from events import vocabulary as ev
from server.client.connection import _read


def test_the_client_passes_over_messages_and_events_of_a_newer_server():
    assert _read(b'{"type":"weather"}') is None
    batch = _read(b'{"type":"batch","seq":1,"hash":"00","time":0,"events":[{"type":"rained"},{"type":"game_started"}]}')
    assert list(batch.events) == [ev.GameStarted()]
