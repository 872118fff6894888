"""`simulate`, `csv`, `export` and `verify`, on many games at once."""

import csv
import sys

import pytest

from events import vocabulary as ev
from events.log import open_store
from replays import open_replay
from tests.replays.commands import rebound, rebound_json, saved
from tests.replays.recording import Recording, duel

BOTS = """
from server.bots import Bot, GreedyBot

class Wrong(GreedyBot):
    def choose(self, view, decision):
        return {"mulligan": ["nonsense"], "starting_player": 7}.get(decision.kind) or super().choose(view, decision)

class Crashing(Bot):
    def choose(self, view, decision):
        return self.ponder()

    def ponder(self):
        return 1 / 0
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REBOUND_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "odd_bots.py").write_text(BOTS)
    (tmp_path / "=bears.txt").write_text("16 Forest\n24 Grizzly Bears")
    (tmp_path / "burn.txt").write_text("16 Mountain\n24 Shock")
    return tmp_path


def simulate(*arguments, status=0):
    return rebound_json("simulate", "=bears.txt", "burn.txt", "--games", 2, *arguments, status=status)


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def log(folder):
    """Two finished games, and one that is still being played."""
    games = [Recording(duel().batches[:end], name, duel().secret) for name, end in (("a", None), ("b", None), ("c", 9))]
    with open_store(folder / "games.db", "serve") as store:
        assert not any(store.append([game.as_append() for game in games]))
    return folder / "games.db"


@pytest.mark.slow
def test_several_processes_play_and_verify_the_same_games(folder):
    one, two = (simulate("--bot", "greedy", "--jobs", jobs, "--out", jobs) | {"cpu_seconds": 0} for jobs in (1, 2))
    assert one == two
    for name in ("sim-0-0.jsonl", "sim-0-1.jsonl"):
        assert (folder / "1" / name).read_bytes() == (folder / "2" / name).read_bytes()
    assert rebound_json("verify", "1", "2", "--jobs", 2)["verified"] == 4


def test_illegal_answers_are_counted_by_seat_and_fail_the_run():
    bots = ("--bot", "odd_bots:Wrong", "--bot", "random")
    totals = simulate(*bots, status=1)
    assert (totals["errors"], sum(totals["wins"]), totals["illegal_answers"][1]) == (0, 2, 0)
    assert totals["illegal_answers"][0] >= 2
    told = rebound("simulate", "burn.txt", "burn.txt", *bots).stderr
    assert "seat 0 answered ['nonsense'] to a `mulligan` decision on turn 0, which is illegal" in told


def test_a_crashing_bot_s_traceback_is_shown_once():
    result = rebound("simulate", "burn.txt", "burn.txt", "--bot", "odd_bots:Crashing", "--games", 3)
    assert (result.exit_code, result.stderr.count("stopped on turn 0"), result.stderr.count("in ponder")) == (1, 3, 1)


def test_a_folder_of_simulated_games_becomes_two_tables_that_name_the_decks(folder):
    totals = simulate("--bot", "greedy", "--out", "games")
    simulate("--bot", "random", "--out", "games/others", "--games", 1)
    (folder / "games" / "broken.jsonl").write_text("{}")
    counts = rebound_json("csv", "games", "games/sim-0-1.jsonl", "-o", "tables", status=1)
    assert [counts[key] for key in ("games", "seats", "repeated", "unreadable")] == [3, 6, 1, 1]

    seats = [row for row in rows(folder / "tables" / "seats.csv") if row["bot"] == "GreedyBot"]
    assert [(row["game"], row["deck"]) for row in seats[:2]] == [("sim-0-0~2", "'=bears"), ("sim-0-0~2", "burn")]
    assert [sum(row["result"] == "win" for row in seats[seat::2]) for seat in (0, 1)] == totals["wins"]
    assert sum(row["went_first"] == "true" for row in seats) == 2

    cards = [row for row in rows(folder / "tables" / "cards.csv") if row["game"] == "sim-0-1"]
    events = [event for batch in open_replay(folder / "games" / "sim-0-1.jsonl") for event in batch.events]
    cast = [event.card for event in events if isinstance(event, ev.SpellCast)]
    drawn = [event.card for event in events if isinstance(event, ev.ZoneChanged) and event.reason == "draw"]
    assert [[row["card"] for row in cards if row["action"] == action] for action in ("cast", "draw")] == [cast, drawn]


def test_the_log_gives_rows_for_its_finished_games_alone_and_no_table_is_lost(folder, log):
    assert rebound_json("csv", "--db", log, "-o", "tables")["unfinished"] == 1
    assert {row["game"] for row in rows(folder / "tables" / "cards.csv")} == {"a", "b"}
    assert "--force" in rebound_json("csv", "--db", log, "-o", "tables", status=2)["error"]
    assert rebound_json("csv", "--db", log, "-o", "tables", "--force")["games"] == 2
    assert sorted(each.name for each in (folder / "tables").iterdir()) == ["cards.csv", "seats.csv"]


def test_every_finished_game_is_exported_and_the_folder_verified(folder, log):
    assert len(rebound_json("export", "--all", "--gzip", "--db", log, "-o", "out")["games"]) == 2
    assert sorted(each.name for each in (folder / "out").iterdir()) == ["a.jsonl.gz", "b.jsonl.gz"]
    assert rebound("verify", "out").stdout.splitlines()[-1] == "2 verified, 0 incomplete, 0 unusable, 0 failed."


def test_a_game_that_cannot_be_exported_does_not_stop_the_others(folder, log):
    done = rebound_json("export", "a", "missing", "b", "--public", "--db", log, "-o", "out", status=2)
    assert ([each["game"] for each in done["games"]], done["failed"]) == (["a", "b"], 1)
    assert rebound_json("verify", "out", status=3)["incomplete"] == 2


def test_the_worst_file_gives_verify_its_status(folder):
    lines = list(duel().lines())
    good, empty = saved(folder, lines), saved(folder, [], "empty.jsonl")
    changed = saved(folder, [line.replace(b'"life":20', b'"life":21') for line in lines], "changed.jsonl")
    assert rebound_json("verify", good, empty, status=2)["verified"] == 1
    assert [each["ok"] for each in rebound_json("verify", good, changed, empty, status=1)["games"]] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["export", "-o", "out"], "--all"),
        (["export", "a", "--all", "-o", "out"], "--all"),
        (["verify", "."], "no replay files"),
        (["verify", "a", "b", "--receipt", "0" * 64], "one file"),
        (["csv", ".", "-o", "out"], "no replay files"),
    ],
)
def test_unusable_input_is_named(arguments, message):
    assert message in rebound_json(*arguments, status=2)["error"]
