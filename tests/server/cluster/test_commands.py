"""The operator's commands on PostgreSQL."""

import asyncio
import json
import socket

import pytest

from events.signing import SigningKey
from server.cli.signing_key import key_for
from server.client import HostedBot
from tests.postgres import PASSWORD
from tests.server.cli.test_operating import assert_stops, run
from tests.server.net.harness import BURN, Burner, rebound, serving

__all__ = ["run"]


async def finished_game(server):
    ann = await server.client()
    await ann.join(await ann.create(bots=[HostedBot("greedy", deck=BURN)]), "Ann", BURN)
    await ann.play(Burner())
    return ann


async def test_games_are_listed_exported_forked_and_judged_beside_running_nodes(nodes, database, run, tmp_path):
    ann, file, printed = await finished_game(nodes[0]), tmp_path / "game.jsonl", []

    async def output(*arguments):
        result = await run(*arguments, "--db", database)
        assert result.exit_code == 0, result.output
        printed.append(result.output)
        return result.stdout

    assert ann.game in await output("games", "--player", "ANN", "--status", "finished")
    await output("export", ann.game, "-o", file)
    assert file.read_bytes() == await ann.export("record")
    fork = (await output("fork", file, "--at", len(ann.hashes) // 2)).split()[1]
    await (await nodes[1].client()).watch(fork)
    token, organiser = (await output("judge", "issue", "Judy")).split()[-1], await nodes[1].client()
    await organiser.create(judge=token)
    await output("judge", "revoke", "Judy")
    assert json.loads(await output("judge", "list", "--json"))["judges"][0]["revoked"]
    assert_stops(missing := await run("export", "nonesuch", "-o", file, "--db", database), "has no game nonesuch")
    assert PASSWORD not in "".join(printed) + missing.output


async def test_a_log_moves_to_a_cluster_and_back_with_its_key_and_its_games_go_on(database, run, tmp_path):
    async with serving(tmp_path) as lone:
        ann, duel = await finished_game(lone), await lone.duel()
        record = await ann.export("record")
    assert "Copied 2 games" in (await run("copy", "--to", database)).stdout
    assert json.loads((await run("copy", "--to", database, "--json")).stdout) == {
        "copied": 0,
        "same": 2,
        "different": [],
        "damaged": [],
    }

    async def resumed(server):
        back = await server.socket()
        return back, await back.ask("resume", "synced", game=duel.game, token=duel.asked.joined["token"])

    async with serving(tmp_path, database=database, lease_seconds=3600) as node:
        assert key_for(node.store).public == lone.services.key.public
        back, synced = await resumed(node)
        assert synced["decision"] == duel.decision
        await back.ask("answer", "batch", decision=duel.decision["id"], choice=duel.decision["default"])
        again = await run("copy", "--to", database)
        assert again.exit_code == 1 and duel.game in again.stderr and ann.game not in again.stderr
        made = await run("backup", backup := tmp_path / "backup", "--db", database, "--json")
    assert json.loads(made.stdout)["files"] == ["games.db", "signing-key.pem"]
    assert SigningKey.load_or_create(backup / "signing-key.pem").public == lone.services.key.public
    await run("export", ann.game, "-o", tmp_path / "game.jsonl", "--db", backup / "games.db")
    assert (tmp_path / "game.jsonl").read_bytes() == record
    async with serving(backup) as restored:
        assert (await resumed(restored))[0].batches[-1]["hash"] == back.batches[-1]["hash"]


@pytest.mark.parametrize("address", ["10.0.0.5", "http://10.0.0.5:80", "node:0", "node:80/ws", "a..b:80"])
async def test_a_bad_node_address_is_refused(run, address):
    assert_stops(await run("serve", "--node-address", address), "a host and a port")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--db", "postgresql://ann:hunter2@127.0.0.1:{port}/games"], "Connection refused"),
        (["games", "postgresql://ann:hunter2@127.0.0.1:{port}/games"], "goes after --db"),
        (["games", "--db", "host=127.0.0.1 password=hunter2"], "starts with postgresql://"),
        (["copy", "--to", "postgresql:/ann:hunter2@127.0.0.1/games"], "--to takes"),
    ],
)
async def test_a_mistake_is_explained_without_its_password(tmp_path, arguments, cause):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        arguments = [each.format(port=deaf.getsockname()[1]) for each in arguments]
        result = await asyncio.to_thread(rebound, tmp_path, *arguments)
    assert result.returncode == 2 and cause in result.stderr and "hunter2" not in result.stderr + result.stdout
