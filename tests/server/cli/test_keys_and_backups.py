"""A backup is whole or says what it lacks, and a log's key changes only when its operator asks."""

import sqlite3
from contextlib import closing

import pytest

from events.log import open_store
from events.signing import SigningKey, UnusableKey, fingerprint
from server.cli.signing_key import key_for
from tests.invented_cards import OX, add, data_folder
from tests.replays.commands import rebound, rebound_json
from tests.replays.recording import duel
from tests.server.net.harness import serving

__all__ = ["data_folder"]


def start(place):
    with open_store(place, "serve") as store:
        return fingerprint(key_for(store).public)


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, data_folder):
    return data_folder / "games.db" if request.param == "sqlite" else request.getfixturevalue("database")


def test_a_missing_or_another_key_stops_the_server_until_it_is_restored_or_replaced(place, data_folder):
    first, file = start(place), data_folder / "signing-key.pem"
    assert "key already" in rebound("new-key", "--db", place).stderr
    pem = file.read_bytes()
    file.unlink()
    error = rebound("serve", "--port", 0, "--db", place)
    assert error.exit_code == 2 and first in error.stderr and "is missing" in error.stderr and not file.exists()
    other = fingerprint(SigningKey.load_or_create(file).public)
    with pytest.raises(UnusableKey, match=f"{first}.*{other}"):
        start(place)
    file.write_bytes(pem)
    assert start(place) == first
    file.unlink()
    assert rebound_json("new-key", "--db", place)["fingerprint"] == start(place) != first


async def test_the_key_is_not_changed_under_a_running_server(place, data_folder):
    async with serving(data_folder, database=place if isinstance(place, str) else None):
        assert "running" in rebound_json("new-key", "--db", place, status=2)["error"]


def test_only_a_log_that_was_never_served_is_given_a_key(data_folder):
    rebound("judge", "issue", "Judy")
    start(data_folder / "games.db")
    (data_folder / "signing-key.pem").unlink()
    with open_store(old := data_folder / "old.db", "add") as store:
        store.append([duel().as_append()])
    with pytest.raises(UnusableKey, match="is missing"):
        start(old)


def test_a_backup_has_the_cards_and_the_key(place, tmp_path, monkeypatch):
    key, _ = start(place), add(OX)
    made = rebound_json("backup", tmp_path / "backup", "--db", place)
    assert made["files"] == ["cards.db", "games.db", "signing-key.pem"]
    monkeypatch.setenv("REBOUND_HOME", str(tmp_path / "backup"))
    assert rebound_json("cards", "show", "Pebble Ox")["supported"] and start(tmp_path / "backup/games.db") == key


def test_a_backup_says_what_it_lacks(place, data_folder, tmp_path):
    key, _ = start(place), add(OX)
    (data_folder / "signing-key.pem").unlink()
    (data_folder / "cards.db").write_bytes((data_folder / "cards.db").read_bytes()[:5000])
    made = rebound_json("backup", tmp_path / "backup", "--db", place, status=1)
    assert made["files"] == ["games.db"] and key in made["problems"][0] and "cards.db" in made["problems"][1]


@pytest.mark.parametrize("part", ["batches", "games_by_age", "notes"])
def test_a_malformed_log_is_not_backed_up(data_folder, tmp_path, part):
    with open_store(log := data_folder / "games.db", "add") as store:
        store.append([duel().as_append()])
    with closing(sqlite3.connect(log)) as db:
        query = "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        [(offset,)] = db.execute(query, (part,))
    with log.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 100)
    assert "is damaged" in rebound_json("backup", tmp_path / "backup", status=2)["error"]
    assert list(tmp_path.iterdir()) == [data_folder]
