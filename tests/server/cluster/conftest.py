import asyncio

import pytest

from tests.server.net.harness import PATIENCE_SECONDS, cancel_every_task, count_out_chance, serving
from tests.server.net.manual_time import ManualTime


@pytest.fixture
async def nodes(tmp_path, database, monkeypatch):
    """Two nodes in this process. They share a time that stands still, and no lease of theirs runs out."""
    count_out_chance(monkeypatch)
    settings = {"time": ManualTime(), "database": database, "lease_seconds": 3600}
    async with serving(tmp_path, **settings) as first, serving(tmp_path, **settings) as second:
        watchdog = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, cancel_every_task)
        yield first, second
        watchdog.cancel()
