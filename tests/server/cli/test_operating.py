"""The operator's and the organiser's commands, against a real server."""

import asyncio
import json
import os
import stat
from contextlib import AsyncExitStack

import pytest
from typer.testing import CliRunner

from server.cli import build_app
from tests.server.net.harness import BURN, Lobby, refusal, server_process, serving


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in a thread, so that a server in this process can answer it."""
    for name in [name for name in os.environ if name.startswith("REBOUND_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("REBOUND_HOME", str(tmp_path))
    app = build_app()
    return lambda *arguments: asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)))


def assert_stops(result, cause):
    assert result.exit_code == 2 and cause in result.stderr, result.output


async def test_an_organiser_runs_a_round_from_pairings_to_results(server, run, tmp_path):
    token = json.loads((await run("judge", "issue", "Judy", "--json")).stdout)["token"]
    (tmp_path / "pairings.csv").write_text('\ufeffAnn, "Bob, Jr.",\r\n\r\nCy,[red]Zoë 龍\r\n', encoding="utf-8")
    where = ("--server", f"http://{server.address}/", "--token", token)
    create = ("round", "create", "One", tmp_path / "pairings.csv", *where, "--format", "freeform", "--by-hand")
    seats = json.loads((await run(*create, "--json")).stdout)["seats"]
    assert [(seat["table"], seat["name"]) for seat in seats] == [
        (1, "Ann"),
        (1, "Bob, Jr."),
        (2, "Cy"),
        (2, "[red]Zoë 龍"),
    ]
    printed = (await run(*create)).stdout
    assert all(seat["link"] in printed and seat["link"].startswith(f"http://{server.address}/#") for seat in seats)

    ann, bob, cy, zoe = players = [await server.client() for _ in seats]
    for player, seat in zip(players, seats, strict=True):
        await player.resume_link(seat["link"])
        await player.ready(BURN)
    await zoe._session.until(lambda: zoe.view.started)
    assert zoe.view.terms.by_hand
    await cy.call_judge("Is this legal?")
    await bob.concede()
    await bob.next_game()
    shown = (await run("round", "show", "One", *where)).stdout
    assert "1-0" in shown and "game 2 waits for Ann, Bob, Jr." in shown and "[red]Zoë 龍" in shown
    assert "Table 2: Cy calls a judge at batch 2: Is this legal?" in shown

    ann = await server.client()
    await ann.resume_link(seats[0]["link"])
    assert ann.game == bob.game
    await bob.leave()
    await (await server.judge(cy.game, token)).judging.close_call(0)
    shown = (await run("round", "show", "One", *where)).stdout
    assert "Ann won" in shown and "playing game 1" in shown and "calls" not in shown
    assert_stops(await run("round", "show", "Two", *where), "No round")


async def test_a_judges_token_is_issued_listed_and_revoked_beside_a_running_server(server, run):
    token, client = (await run("judge", "issue", "Judy")).stdout.split()[-1], await server.client()
    await client.create(judge=token)
    assert_stops(await run("judge", "issue", "Judy"), "has a token already")
    assert_stops(await run("judge", "issue", "\x1b[2J"), "one line")
    assert_stops(await run("judge", "revoke", "Jo"), "No judge is named Jo")
    await run("judge", "revoke", "Judy")
    assert await refusal(client.create(judge=token)) == "bad_token"
    listed = (await run("judge", "list")).stdout
    assert "Judy" in listed and token not in listed


async def test_a_backup_taken_during_play_can_be_served(server, run, tmp_path):
    duel, folder = await server.duel(), tmp_path / "backup"
    assert (await run("backup", folder)).exit_code == 0
    await duel.asked.ask("concede", "batch")
    assert (folder / "signing-key.pem").read_text() == (tmp_path / "signing-key.pem").read_text()
    assert os.name != "posix" or stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert_stops(await run("backup", folder), "exists already")
    assert_stops(await run("backup", tmp_path / "no" / "parent"), "Cannot back up")
    async with serving(folder) as restored:
        back = await restored.socket()
        synced = await back.ask("resume", "synced", game=duel.game, token=duel.asked.joined["token"])
        assert synced["decision"] == duel.decision


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--limit", "sockets=1"], "sockets_an_address"),
        (["--limit", "nesting=deep"], "--limit nesting"),
        (["--limit", "name_chars=0"], "greater than 0"),
        (["--trusted-proxy", "proxy.example"], "an address or a network"),
        (["--public-url", "example.org"], "https://example.org"),
        (["--origin", "https://example.org:port"], "--origin takes"),
    ],
)
async def test_a_bad_setting_stops_the_server_before_it_writes_anything(run, tmp_path, flags, cause):
    assert_stops(await run("serve", "--port", 0, *flags), cause)
    assert not any(tmp_path.iterdir())


async def test_a_bad_limit_in_the_environment_is_named(run, monkeypatch):
    monkeypatch.setenv("REBOUND_TEXT_CHARS", "many")
    assert_stops(await run("serve", "--port", 0), "REBOUND_TEXT_CHARS")


async def test_flags_reach_a_real_server_and_its_log_holds_no_token(tmp_path):
    flags = ("--limit", "name_chars=3", "--public-url", "https://play.example:443/", "--log-level", "debug")
    with server_process(tmp_path, 0, *flags) as process:
        assert process.stdout.readline().split() == ["link", "to", "share", "https://play.example"]
        async with AsyncExitStack() as sockets:
            lobby = Lobby(process.address, sockets)
            duel, page = await lobby.duel(), await lobby.socket(origin="https://play.example")
            assert (await page.ask("join", game=duel.game, name="Cyan", deck=BURN))["code"] == "too_large"
            await duel.asked.ask("concede", "done", ref=1)
        process.terminate()
        logged = process.stderr.read()
    assert duel.game in [json.loads(line).get("game") for line in logged.splitlines()]
    assert duel.asked.joined["token"] not in logged and duel.created["invite"] not in logged
