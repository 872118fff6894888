"""`rebound event`, against a server in this process."""

import json

from tests.server.cli.test_operating import run
from tests.server.net.harness import BURN

__all__ = ["run"]


async def test_an_organiser_runs_an_event_from_the_command_line(server, run, tmp_path):
    where = ("--server", f"http://{server.address}", "--token", server.judge_token())

    async def event(*arguments, status=0):
        done = await run("event", *arguments, *where)
        assert done.exit_code == status, done.output
        return done.output

    made = json.loads(await event("create", "Friday", "--format", "freeform", "--delay", "60", "--by-hand", "--json"))
    link, desk = made["link"], await server.client()
    assert (await desk.events.show(made["id"])).event.terms.table.by_hand
    for name in ("Ann", "Bob"):
        await desk.events.register(made["id"], name, BURN)
    assert "2 registered" in await event("show", link)
    assert "round 1 of 1, with 50 minutes left" in await event("start", link)
    assert "55 minutes left" in await event("extend", link, "5")
    server.judge_token("Jo")
    assert json.loads(await event("judge", link, "Jo", "--json"))["judges"] == ["Judy", "Jo"]
    assert "no table 2" in await event("feature", link, "2", status=2)
    assert f"#overlay={made['id']}&caster=" in await event("caster", link)
    await event("caster", link, "--revoke")
    assert not json.loads(await event("show", link, "--json"))["has_caster"]

    assert "Cy is not at table 1" in await event("correct", link, "1", "--no-show", "Cy", "--reason", "Gone", status=2)
    assert "Ann won (no-show): Gone" in await event("correct", link, "1", "--no-show", "Bob", "--reason", "Gone")
    archive = str(tmp_path / "friday.jsonl")
    assert "kept until the end" in await event("export", link, "archive", archive, status=2)
    assert "won by Ann" in await event("finish", link)
    await event("export", link, "archive", archive)
    assert "cannot be written" in await event("export", link, "json", archive, status=2)
    checked = await run("event", "verify", archive)
    assert checked.exit_code == 0 and "corrected: Gone" in checked.stdout and checked.stdout.endswith("VERIFIED.\n")
    assert (await run("event", "verify", archive, "--key", "0" * 32)).exit_code == 1
    assert (await run("event", "verify", __file__)).exit_code == 2
