"""No command reads a file without a bound, or writes over what a file holds."""

import tracemalloc

import pytest

from tests.replays.commands import rebound

SIMULATE = ("simulate", "encore", "stampede", "--bot", "greedy", "--out")
SCENARIO = "{title: t, players: {A: {hand: [%s]}, B: {}}, script: []}"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("REBOUND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.mark.parametrize(
    "arguments",
    [
        ("round", "create", "One", "FILE", "--token", "any"),
        ("deck", "check", "FILE"),
        ("simulate", "FILE", "encore"),
        ("cards", "coverage", "FILE"),
        ("cards", "import", "FILE"),
        ("verify", "nothing", "--receipt-file", "FILE"),
        ("simulate", "encore", "encore", "--out", "KEY"),
    ],
)
def test_a_huge_file_is_refused_unread(arguments, home):
    home.mkdir()
    with (file := home / ("signing-key.pem" if "KEY" in arguments else "huge.jsonl")).open("wb") as huge:
        huge.truncate(300 * 2**20)
    arguments = [{"FILE": file, "KEY": home / "games"}.get(each, each) for each in arguments]
    assert rebound(*arguments).exit_code == 2
    tracemalloc.start()
    try:
        rebound(*arguments)
        assert tracemalloc.get_traced_memory()[1] < 30 * 2**20
    finally:
        tracemalloc.stop()


def test_pairings_in_another_encoding_are_explained(tmp_path):
    (tmp_path / "pairings.csv").write_bytes(b"Zo\xeb, Bob")
    assert "not UTF-8" in rebound("round", "create", "One", tmp_path / "pairings.csv", "--token", "any").stderr


def test_a_simulation_keeps_the_games_of_an_earlier_one(tmp_path):
    assert rebound(*SIMULATE, tmp_path).exit_code == rebound(*SIMULATE, tmp_path).exit_code == 0
    first = (file := tmp_path / "sim-0-0.jsonl").read_bytes()
    other = ("simulate", "encore", "encore", "--out", tmp_path)
    refused = rebound(*other)
    assert (refused.exit_code, "--force" in refused.stderr, file.read_bytes()) == (2, True, first)
    assert rebound(*other, "--force").exit_code == 0 and file.read_bytes() != first


def test_a_scenario_replaces_only_the_replay_of_a_scenario(tmp_path, home):
    (one := tmp_path / "one.yaml").write_text(SCENARIO % "Mountain")
    (two := tmp_path / "two.yaml").write_text(SCENARIO % "Island")
    replay = tmp_path / "replay.jsonl"
    assert [rebound("scenario", each, "--replay", replay).exit_code for each in (one, two)] == [0, 0]
    rebound(*SIMULATE, tmp_path)
    assert rebound("scenario", one, "--replay", tmp_path / "sim-0-0.jsonl").exit_code == 2
    assert rebound("scenario", one, "--replay", two).exit_code == 2 and two.read_text() == SCENARIO % "Island"
    for name in ("signing-key.pem", "games.db", "cards.db"):
        assert "the server's own data" in rebound("scenario", one, "--replay", home / name, "--force").stderr


def test_a_game_may_replace_its_start_and_not_the_other_way_round(tmp_path):
    rebound(*SIMULATE, tmp_path)
    whole, start = tmp_path / "sim-0-0.jsonl", tmp_path / "start.jsonl.gz"
    assert [rebound("cut", whole, "--at", at, "-o", start).exit_code for at in (5, 6, 5)] == [0, 0, 2]
    assert rebound("cut", whole, "--at", 5, "-o", whole).exit_code == 2
