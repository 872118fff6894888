"""`rebound export` and `rebound games`."""

import os
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from events import PUBLIC, Audience
from events.log import SqliteStore
from replays.writing import view_lines
from tests.replays.commands import rebound, rebound_json
from tests.replays.recording import DUEL_DECKS, START_TIME, Recording, duel, play

DAY = 86_400_000


@pytest.fixture
def db(home):
    """`duel` is finished, `live` was made a day later, on 2027-01-16, and `waiting` a day after that."""
    others = play(DUEL_DECKS, last_turn=2, names=("Zoë\x1b[2J", "Dev")).batches
    games = [duel(), Recording(others[:8], "live"), Recording(others[:2], "waiting")]
    with SqliteStore(home / "games.db", "add") as store:
        for days, append in enumerate(each.as_append() for each in games):
            store.append([replace(append, opening=replace(append.opening, time=START_TIME + days * DAY))])
    return home / "games.db"


def test_an_export_is_the_stored_record_with_the_signature_made_as_it_ended(db, tmp_path):
    out = tmp_path / "duel.jsonl"
    assert rebound("export", "duel", "-o", out).exit_code == 0
    assert out.read_bytes() == b"".join(duel().lines())


@pytest.mark.parametrize(("option", "audience"), [(["--public"], PUBLIC), (["--seat", 0], Audience.of_seat(0))])
def test_a_view_is_exported_without_a_warning(option, audience, db, tmp_path):
    result = rebound("export", "duel", "-o", tmp_path / "view", *option)
    assert (result.exit_code, result.stderr) == (0, "")
    assert (tmp_path / "view").read_bytes() == b"".join(view_lines("duel", duel().sealed(), audience))


def test_a_live_games_record_comes_with_a_warning_and_without_its_secret(db, tmp_path):
    result = rebound("export", "live", "-o", tmp_path / "live")
    assert "Keep it from the players" in result.stderr
    assert os.name != "posix" or (tmp_path / "live").stat().st_mode & 0o077 == 0
    assert b'"secret"' not in (tmp_path / "live").read_bytes()
    assert rebound_json("verify", tmp_path / "live", status=3)["checks"]["rules"]["status"] == "passed"


def test_a_log_changed_behind_the_servers_back_exports_a_file_that_fails(db, tmp_path):
    with closing(sqlite3.connect(db)) as log, log:
        log.execute("DROP TRIGGER batches_no_update")
        log.execute("UPDATE batches SET body = CAST(replace(body, 'Ben', 'Eve') AS BLOB) WHERE game = 'duel'")
    assert "batch 3 does not match" in rebound_json("export", "duel", "-o", tmp_path / "duel", status=1)["error"]
    assert (
        "batch 3 does not match"
        in rebound_json("export", "duel", "--public", "-o", tmp_path / "view", status=2)["error"]
    )
    assert rebound_json("verify", tmp_path / "duel", status=1)["first_bad_seq"] == 3


def test_a_batch_that_the_log_has_garbled_is_reported(db, tmp_path):
    with closing(sqlite3.connect(db)) as log, log:
        log.execute("DROP TRIGGER batches_no_update")
        log.execute("UPDATE batches SET body = x'ff' WHERE seq = 5")
    result = rebound("export", "duel", "--public", "-o", tmp_path / "duel")
    assert (result.exit_code, (tmp_path / "duel").exists()) == (2, False)
    assert "the log is damaged" in result.stderr


def test_an_export_replaces_only_what_it_repeats(db, tmp_path):
    out = tmp_path / "out"
    statuses = [
        rebound("export", *each, "-o", out).exit_code for each in (["duel"], ["duel"], ["duel", "--public"], ["live"])
    ]
    assert (statuses, out.read_bytes()) == ([0, 0, 2, 2], b"".join(duel().lines()))
    assert rebound("export", "live", "-o", out, "--force").exit_code == 0


def test_an_export_that_cannot_be_made_says_why_and_harms_nothing(db, tmp_path):
    before = db.read_bytes()
    for arguments, message in (
        (("nope", "-o", tmp_path / "out"), "has no game nope"),
        (("duel", "-o", tmp_path / "out", "--seat", 2), "no seat 2"),
        (("duel", "-o", tmp_path / "no" / "folder"), "cannot be written"),
        (("duel", "-o", tmp_path), "cannot be written"),
        (("duel", "-o", db), "the server's own data"),
        (("duel", "-o", db.with_name("signing-key.pem")), "the server's own data"),
    ):
        result = rebound("export", *arguments)
        assert result.exit_code == 2
        assert message in result.stderr
    assert db.read_bytes() == before
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("options", "games"),
    [
        ((), ["waiting", "live", "duel"]),
        (("--status", "playing"), ["live"]),
        (("--player", "ZOË"), ["waiting", "live"]),
        (("--format", "constructed"), []),
        (("--since", "2027-01-16", "--until", "2027-01-17"), ["live"]),
        (("--since", "2027-01-16T09:00:00+0200", "--limit", 2), ["waiting", "live"]),
        (("--since", "2027-01-16 09:00"), ["waiting"]),
    ],
)
def test_games_are_listed_newest_first_and_filtered(options, games, db):
    assert [each["game"] for each in rebound_json("games", *options)["games"]] == games


def test_the_list_shows_winners_and_empty_seats_and_keeps_names_as_text(db):
    _, waiting, _, finished = rebound("games").stdout.splitlines()
    assert waiting.endswith(r"Zoë\x1b[2J (1 of 2 seats taken)")
    assert "2027-01-15 08:00" in finished
    assert finished.count("(won)") == 1
