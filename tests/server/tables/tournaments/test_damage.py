"""An event whose rows were changed after they were stored."""

import json
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from server.cli import build_app
from server.rules.projector.projector import Refused
from server.tables.tournaments.event_log import EventLog
from tests.server.tables.tournaments.running import Event

DAMAGE = {
    "UPDATE tournament_entries SET body = x'00' WHERE seq = 2": "entry 2 does not match its hash",
    "UPDATE tournament_entries SET secret = x'00' WHERE seq = 1": "entry 1 does not match the secret",
    "UPDATE tournament_entries SET signature = 'ab' WHERE seq = 4": "its signature does not match",
    "DELETE FROM tournament_entries WHERE seq = 1": "entry 1 is missing",
    "DELETE FROM tournament_entries WHERE seq = 3": "entry 3 is missing",
}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("REBOUND_HOME", str(tmp_path))


@pytest.mark.parametrize(("change", "cause"), DAMAGE.items())
async def test_a_backup_names_a_damaged_event_and_a_server_does_not_run_it(server, tmp_path, change, cause):
    def problems(folder):
        ran = CliRunner().invoke(build_app(), ["backup", str(tmp_path / folder), "--db", str(server.log), "--json"])
        return [each for each in json.loads(ran.stdout)["problems"] if each.startswith(f"Event {event.id}")]

    event = await Event.open(server)
    await event.events.finish(event.id, event.token, early=True)
    assert problems("before") == []
    with closing(sqlite3.connect(server.log)) as db, db:
        for (trigger,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            db.execute(f"DROP TRIGGER {trigger}")
        db.execute(change)
    [problem] = problems("after")
    assert cause in problem
    if "signature" not in change:
        with pytest.raises(Refused, match="damaged"):
            await EventLog(server.services, event.id).refresh()
