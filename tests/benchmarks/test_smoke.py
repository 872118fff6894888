"""That the benchmarks run, and judge their figures rightly. Nothing here depends on how fast anything is."""

import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.harness.figures import Bound, Figure, NotMeasured, interleaved, ratio
from tests.postgres import programs

# They read /proc, and import what Windows lacks.
if sys.platform == "linux":
    from benchmarks.__main__ import BENCHMARKS
    from benchmarks.harness.sizes import TINY
else:
    BENCHMARKS = {}


def test_this_file_can_be_collected_on_windows():
    program = """import pytest, signal, sys
sys.platform = "win32"
sys.modules.update(uvloop=None, resource=None, psycopg=None)
vars(signal).pop("SIGKILL", None)
import tests.benchmarks.test_smoke"""
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], check=True)


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] if name == "neighbours" else []) for name in BENCHMARKS]
)
@pytest.mark.slow
def test_a_tiny_run_measures_all_but_the_peers_that_need_installing(name):
    if name in ("cluster", "failover") and programs() is None:
        pytest.skip("needs PostgreSQL's initdb and pg_ctl")
    figures = list(BENCHMARKS[name](TINY))
    assert figures[0].runs[0] > 0
    assert any(figure.bound for figure in figures)
    assert all(figure.runs or "installs no peer" in figure.why_not for figure in figures)


def test_a_bound_is_held_against_the_median():
    assert Figure("wait", [10, 20, 900], Bound("under", 50)).holds
    assert not Figure("wait", [10, 50, 900], Bound("under", 50)).holds
    assert "MISSED" in str(Figure("ratio", [3.9], Bound("at least", 4)))


def test_a_target_whose_peer_is_missing_does_not_hold():
    def missing():
        raise NotMeasured("installing it needs npm")

    ours, theirs = interleaved(3, {"ours": lambda: 1000, "theirs": missing})
    verdict = ratio("ours to theirs", ours, theirs, Bound("at least", 4))
    assert ours.runs == [1000] * 3
    assert not verdict.holds
    assert "not measured: installing it needs npm" in str(verdict)
