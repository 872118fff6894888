import os
import sqlite3
import stat
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from events.batches import SealedBatch
from events.log import Append, Ending, GameFilter, Judge, LogError, Opening, Seat, SqliteStore
from events.log.notes import CallClosed
from events.log.sqlite import schema


def batch(seq, size=10):
    return SealedBatch(seq, b"hash", b"salt", b"x" * size)


def new_game(game):
    return Append(game, (batch(1),), Opening(0, 2, "freeform", b"secret"), (Seat(0, "Ann", b"token"),))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder?" / "games #1.db"


@pytest.fixture
def served(path):
    with SqliteStore(path, "serve") as store:
        store.append([new_game("g")])
        yield store


@pytest.mark.parametrize("table", ["games", "batches", "seats", "notes", "endings", "judges", "revocations"])
@pytest.mark.parametrize("sql", ["UPDATE {0} SET {1} = {1}", "DELETE FROM {0}", "REPLACE INTO {0} SELECT * FROM {0}"])
def test_the_database_itself_refuses_to_change_a_row(served, path, table, sql):
    served.append([Append("g", (batch(2),), ending=Ending(0, 1, (), "loop", "key", "sign"), notes=(CallClosed(0),))])
    served.add_judge(Judge("Judy", b"token", 0))
    served.revoke_judge(b"token", 1)
    with closing(sqlite3.connect(path)) as outsider, pytest.raises(sqlite3.IntegrityError, match="append-only"):
        outsider.execute(sql.format(table, "token_hash" if table in ("judges", "revocations") else "game"))


def test_a_batch_cannot_be_replaced_by_way_of_its_rowid(served, path):
    with closing(sqlite3.connect(path)) as outsider, pytest.raises(sqlite3.IntegrityError, match="append-only"):
        outsider.execute("REPLACE INTO batches (rowid, game, seq, hash, salt, body) VALUES (1, 'g', 2, '', '', '')")


def test_commits_are_synced_in_full(served):
    settings = served._writer.execute("SELECT * FROM pragma_journal_mode, pragma_synchronous").fetchone()
    assert settings == ("wal", 2)


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_only_its_owner_can_read_a_new_log(served, path):
    assert {stat.S_IMODE(os.stat(f"{path}{end}").st_mode) for end in ("", "-wal")} == {0o600}


def test_one_server_has_the_file_under_any_name_until_it_closes(served, path, tmp_path):
    (tmp_path / "link.db").symlink_to(path)
    with pytest.raises(LogError, match="Another server is running"):
        SqliteStore(tmp_path / "link.db", "serve")
    served.close()
    SqliteStore(path, "serve").close()


def test_games_can_be_added_and_read_beside_a_busy_server(served, path):
    def add_games():
        for number in range(10):
            with SqliteStore(path, "add") as guest:
                assert guest.append([new_game(f"fork {number}")]) == [None]

    with ThreadPoolExecutor() as pool:
        adding = pool.submit(add_games)
        # Enough bytes for several checkpoints.
        for seq in range(2, 60):
            served.append([Append("g", (batch(seq, 200_000),))])
        adding.result()
    with SqliteStore(path, "read") as reader:
        assert len(reader.games(GameFilter())) == len(served.games(GameFilter())) == 11
        assert reader.summary("g").seq == 59


def test_a_full_database_refuses_the_append_and_takes_it_once_there_is_room(served):
    append = Append("g", (batch(2, 100_000),))
    served._writer.execute("PRAGMA max_page_count = 1")
    with pytest.raises(LogError, match="full"):
        served.append([append])
    assert served.batches("g") == [batch(1)]
    served._writer.execute("PRAGMA max_page_count = 10000")
    assert served.append([append]) == [None]


@pytest.mark.parametrize("purpose", ["serve", "add", "read"])
def test_other_files_are_refused_and_left_alone(tmp_path, purpose):
    (tmp_path / "notes.txt").write_text("Not a database, though long enough to have a header.\n" * 9)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for name, cause in [("notes.txt", "not a database"), ("other.db", "not a Rebound log")]:
        with pytest.raises(LogError, match=cause):
            SqliteStore(tmp_path / name, purpose)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


# File modes do not bind root, so the log is opened by a process that has become someone else.
AS_AN_ORDINARY_USER = """
import os, sys
from pathlib import Path
from events.log import LogError, SqliteStore

if os.geteuid() == 0:
    os.setuid(65534)
try:
    SqliteStore(Path(sys.argv[1]), "serve")
except LogError as error:
    print(error)
with SqliteStore(Path(sys.argv[1]), "read") as reader:
    print(len(reader.batches("g")), "batch")
"""


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)])
def test_a_write_protected_log_can_be_read_but_not_served(file_mode, folder_mode):
    # Another user cannot enter the folders that pytest makes.
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.db")
        with SqliteStore(path, "serve") as store:
            store.append([new_game("g")])
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        files = set(path.parent.iterdir())
        arguments = [sys.executable, "-c", AS_AN_ORDINARY_USER, path]
        result = subprocess.run(arguments, cwd=Path(__file__).parents[4], capture_output=True, text=True)
        assert "write-protected" in result.stdout and "1 batch" in result.stdout, result.stderr
        assert set(path.parent.iterdir()) == files


def test_reading_makes_no_log(path):
    with pytest.raises(LogError, match="There is no log"):
        SqliteStore(path, "read")
    assert not path.parent.exists()


def test_a_newer_schema_is_refused(served, path):
    served.close()
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 99")
    with pytest.raises(LogError, match="schema 99"):
        SqliteStore(path, "serve")


def test_an_older_schema_is_brought_up_to_date_whole_or_not_at_all(served, path, monkeypatch):
    served.close()
    first = schema.MIGRATIONS
    monkeypatch.setattr(schema, "MIGRATIONS", [*first, "CREATE TABLE later (id); nonsense"])
    with pytest.raises(LogError, match="syntax"):
        SqliteStore(path, "serve")
    monkeypatch.setattr(schema, "MIGRATIONS", [*first, "CREATE TABLE later (id)"])
    with SqliteStore(path, "read") as store:
        assert store.batches("g") == [batch(1)] and store._read("PRAGMA user_version", ()) == [(len(first),)]
    for purpose in ("serve", "serve", "read"):
        with SqliteStore(path, purpose) as store:
            assert store.batches("g") == [batch(1)] and store._read("SELECT * FROM later", ()) == []
