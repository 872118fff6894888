"""The server's own time."""

import asyncio
from types import SimpleNamespace

from server.tables.hosting import clock


async def test_time_in_which_the_process_stood_still_is_not_measured(monkeypatch):
    real = SimpleNamespace(milliseconds=0)
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic_ns=lambda: real.milliseconds * 1_000_000))
    server_clock = clock.ServerClock()
    pulse = asyncio.create_task(server_clock.keep_pulse())
    await asyncio.sleep(0)
    readings = []
    for gap in (200, 3500, 300):
        real.milliseconds += gap
        readings.append(server_clock.steady())
    pulse.cancel()
    assert readings == [200, 200, 500]
