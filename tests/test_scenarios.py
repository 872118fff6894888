"""Every scenario under tests/scenarios/, each as a test of its own."""

from pathlib import Path

import pytest

from server.cards.names import NO_CARDS
from server.scenarios import UnusableScenario, read_file, run
from tests.server.rules.uncached import drop_caches
from tests.shared_cards import ABSENT, ORACLE_FILE, oracle_index

FOLDER = Path(__file__).parent / "scenarios"


def cases():
    for path in sorted(FOLDER.rglob("*.yaml")):
        name = path.relative_to(FOLDER).with_suffix("").as_posix()
        real_cards = name.partition("/")[0] in ("imported", "faults")
        if real_cards and not ORACLE_FILE.exists():
            yield pytest.param(None, id=name, marks=pytest.mark.skip(reason=ABSENT))
            continue
        try:
            scenarios = read_file(path, oracle_index() if real_cards else NO_CARDS)
            yield from (pytest.param(scenario, id=f"{name}: {scenario.title}") for scenario in scenarios)
        except UnusableScenario as error:
            # One broken file fails as a test, and does not stop the others from being collected.
            yield pytest.param(error, id=name)


@pytest.mark.parametrize("scenario", list(cases()))
def test_scenario(scenario, monkeypatch):
    if isinstance(scenario, UnusableScenario):
        pytest.fail(str(scenario), pytrace=False)
    check(run(scenario))
    # A cache can hide what a game that is loaded anew would lose.
    drop_caches(monkeypatch)
    check(run(scenario))


def check(outcome):
    if outcome.failure is not None and outcome.failure.error is not None:
        raise AssertionError(outcome.report()) from outcome.failure.error
    if outcome.failure is not None:
        pytest.fail(outcome.report(), pytrace=False)
