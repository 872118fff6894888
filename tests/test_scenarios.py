"""Every scenario under tests/scenarios/, with a test for each file. The thousands on imported cards are slow."""

from pathlib import Path

import pytest

from server.cards.names import NO_CARDS
from server.scenarios import read_file, run
from tests.server.rules.uncached import drop_caches
from tests.shared_cards import needs_shared_data, oracle_index

FOLDER = Path(__file__).parent / "scenarios"
ON_REAL_CARDS = {"imported": [needs_shared_data, pytest.mark.slow], "faults": [needs_shared_data]}


def files():
    for path in sorted(FOLDER.rglob("*.yaml")):
        name = path.relative_to(FOLDER).with_suffix("")
        marks = ON_REAL_CARDS.get(name.parts[0], [])
        yield pytest.param(path, bool(marks), id=name.as_posix(), marks=marks)


@pytest.mark.parametrize(("path", "real_cards"), list(files()))
def test_scenarios(path, real_cards, monkeypatch):
    scenarios = read_file(path, oracle_index() if real_cards else NO_CARDS)
    assert scenarios
    check(scenarios)
    # A cache can hide what a game that is loaded anew would lose.
    drop_caches(monkeypatch)
    check(scenarios)


def check(scenarios):
    if failed := [outcome for outcome in map(run, scenarios) if outcome.failure is not None]:
        errors = (outcome.failure.error for outcome in failed)
        raise AssertionError("\n\n".join(outcome.report() for outcome in failed)) from next(filter(None, errors), None)
