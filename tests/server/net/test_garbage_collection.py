import gc
from types import SimpleNamespace

import pytest

from server.net.garbage_collection import GarbageCollector


@pytest.fixture
def collections_after(monkeypatch):
    """Gives the number of full collections so far, once the load and the memory have come to these."""
    now, collections = SimpleNamespace(load=100, memory=1000), []
    monkeypatch.setattr(gc, "collect", lambda: collections.append(1))
    collector = GarbageCollector(lambda: now.load, lambda: now.memory)

    def look(load, memory):
        now.load, now.memory = load, memory
        collector.look()
        return len(collections)

    return look


def test_memory_that_grows_with_the_load_is_not_collected(collections_after):
    assert [collections_after(100 * times, 1000 * times) for times in (2, 4, 8, 8)] == [0, 0, 0, 0]


def test_memory_that_grows_by_half_under_the_same_load_is_collected_once(collections_after):
    assert [collections_after(100, memory) for memory in (1400, 1600, 1600)] == [0, 1, 1]


def test_a_load_that_creeps_up_or_comes_and_goes_does_not_hide_garbage(collections_after):
    assert [collections_after(*each) for each in [(10, 1200), (101, 1400), (102, 1600)]] == [0, 0, 1]
