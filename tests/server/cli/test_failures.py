"""With `--json`, every failure prints one JSON object."""

import json
import sqlite3

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from server.cli import build_app, games
from tests.replays.commands import rebound, rebound_json


def commands_with_json(command, *names):
    for name, each in getattr(command, "commands", {}).items():
        yield from commands_with_json(each, *names, name)
    if any("--json" in each.opts for each in command.params):
        yield names


@pytest.fixture(autouse=True)
def _empty_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("REBOUND_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def test_a_mistake_of_usage_in_any_command():
    commands = list(commands_with_json(get_command(build_app())))
    assert len(commands) > 15
    for command in (*commands, ("nonesuch",), ()):
        failure = rebound_json(*command, "--no-such-flag", status=2)
        assert failure["ok"] is False and "No such" in failure["error"], command


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("games",), "There is no log"),
        (("backup", "folder"), "There is no log"),
        (("games", "postgresql://ann:hunter2@127.0.0.1/games"), "goes after --db"),
        (("deck", "check", "nothing"), "No such file"),
        (("cards", "import", "nothing"), "No such file"),
        (("cards", "show", "Nothing at all"), "no supported card"),
        (("scenario", "nothing", "nor this"), "nor this"),
        (("simulate", "encore"), "Give 2 to 6 decks"),
        (("verify", "nothing"), "cannot be read"),
        (("verify", "nothing", "--key", "zz"), "hexadecimal"),
        (("round", "create", "One", "nothing", "--token", "any"), "No such file"),
    ],
)
def test_input_that_cannot_be_used(arguments, cause):
    failure = rebound_json(*arguments, status=2)
    assert failure["ok"] is False and cause in failure["error"] and "hunter2" not in failure["error"]
    assert rebound(*arguments).stdout == ""


def test_a_bug(monkeypatch):
    monkeypatch.setattr(games, "log_place", lambda _: 1 / 0)
    result = CliRunner().invoke(build_app(), ["games", "--json"])
    assert json.loads(result.stdout) == {"ok": False, "error": "ZeroDivisionError: division by zero"}


def test_asking_for_help_is_no_failure():
    assert '"ok"' not in rebound("games", "--json", "--help").stdout


def test_an_old_sqlite_is_named(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 5))
    assert "needs SQLite 3.36" in rebound_json("games", status=2)["error"]
