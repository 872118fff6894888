"""Real nodes on a real PostgreSQL, with something going wrong in the middle of their games."""

import asyncio
import signal

import pytest

from tests.server.cluster.processes import eventually, tournament
from tests.server.cluster.wires import FaultyWire
from tests.server.net.harness import http

pytestmark = pytest.mark.slow

SHORT, ENDLESS = 2, 3600


async def owner_and_other(games):
    """On a machine too busy to keep a short lease, the games may have moved already."""
    while (owner := games.owner_of(games.from_afar)) is None:
        await asyncio.sleep(0.05)
    return owner, next(node for node in games.nodes if node is not owner)


async def until_healthy(node):
    while (await http(node.address, "GET /healthz"))[0] != 200:
        await asyncio.sleep(0.05)


async def test_the_games_of_a_node_that_is_killed_go_on_at_another(tmp_path, database):
    async with tournament(tmp_path, database, SHORT) as games:
        await games.begin()
        owner, other = await owner_and_other(games)
        owner.process.kill()
        games.release()
        await games.finish()
        assert games.owner_of(games.from_afar) is other


async def test_sigterm_hands_the_games_over_without_waiting_for_the_lease(tmp_path, database):
    async with tournament(tmp_path, database, ENDLESS) as games:
        await games.begin()
        owner, other = games.nodes
        before = await (await games.client(0)).create()
        assert games.owner_of(games.from_afar) is owner is games.owner_of(before)
        owner.process.terminate()
        assert await asyncio.to_thread(owner.process.wait) == 0
        games.release()
        await games.finish()
        assert games.owner_of(games.from_afar) is other and games.owner_of(before) is None
        assert owner.banner.split()[-1] == other.banner.split()[-1], "the signing keys differ"


async def test_an_owner_that_is_frozen_past_its_lease_comes_back_without_its_games(tmp_path, database):
    async with tournament(tmp_path, database, SHORT) as games:
        await games.begin()
        owner, other = games.nodes
        owner.process.send_signal(signal.SIGSTOP)
        games.balancer.ports.remove(owner.port)
        games.release()
        # The players who are on the frozen node meanwhile send it answers, which it finds when it thaws.
        await eventually(lambda: games.from_afar.view.over and games.owner_of(games.from_afar) is other)
        owner.process.send_signal(signal.SIGCONT)
        await eventually(lambda: owner.said("lost its lease") and owner.said("has a lease again"))
        games.balancer.ports = [owner.port]
        await games.finish()
        latecomer = await games.client(0)
        await latecomer.watch(games.from_afar.game)
        assert latecomer.hashes == games.from_afar.hashes


async def test_games_outlast_a_crash_of_postgresql(tmp_path, postgres, database):
    async with tournament(tmp_path, database, SHORT) as games:
        await games.begin()
        await asyncio.to_thread(postgres.crash)
        try:
            games.release()
            for node in games.nodes:
                await eventually(lambda node=node: node.said("lost its lease"))
                assert (await http(node.address, "GET /healthz"))[0] == 503
        finally:
            await asyncio.to_thread(postgres.start)
        await games.finish()
        await until_healthy(games.owner_of(games.from_afar) or games.nodes[0])


async def test_a_connection_cut_during_a_commit_loses_nothing_and_the_commit_cannot_land_late(
    tmp_path, postgres, database
):
    async with FaultyWire(postgres.port).listening() as wire:
        through = database.replace(f":{postgres.port}/", f":{wire.port}/")
        async with tournament(tmp_path, database, ENDLESS, through) as games:
            await games.begin()
            games.release()
            assert b"SELECT 1" in await wire.cut_next_commit(landed=True)
            deliver_late = await wire.cut_next_commit(landed=False)
            await games.finish()
            assert b"it has a new owner" in await deliver_late()
            await games.finish()
            assert games.nodes[0].said("Cannot write to the log")
