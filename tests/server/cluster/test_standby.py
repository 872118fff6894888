"""A primary and its standby, as real servers."""

import asyncio

import pytest

from events.log import Judge, LogError, group_commit, open_store
from events.log import store as stores
from tests.postgres import running_postgres, sql
from tests.server.net.harness import http, serving

pytestmark = [pytest.mark.usefixtures("postgres"), pytest.mark.slow]


async def health_comes_to(node, status):
    while (await http(node.address, "GET /healthz"))[0] != status:
        await asyncio.sleep(0.05)


@pytest.fixture
def pair(monkeypatch):
    monkeypatch.setattr(group_commit, "_PULSE_SECONDS", 0.2)
    with running_postgres() as primary, primary.standby() as standby:
        yield primary, standby


@pytest.fixture
def synchronous(pair, monkeypatch):
    """The primary's URL, and the standby that its commits wait for."""
    primary, standby = pair
    monkeypatch.setattr(stores, "COMMIT_SECONDS", 2)
    sql(url := primary.url("postgres"), "ALTER SYSTEM SET synchronous_standby_names = '*'")
    sql(url, "SELECT pg_reload_conf()")
    while not sql(url, "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'"):
        pass
    return url, standby


async def test_without_its_standby_a_commit_is_refused_unseen_and_play_goes_on_once_that_is_back(
    synchronous, tmp_path, monkeypatch
):
    url, standby = synchronous
    monkeypatch.setattr(group_commit, "_PULSE_SECONDS", 3600)
    async with serving(tmp_path, database=url, lease_seconds=3600) as node:
        duel, other = await node.duel(), await node.socket()
        await asyncio.to_thread(standby.crash)
        try:
            answer = {"decision": duel.decision["id"], "choice": duel.decision["default"]}
            assert (await duel.asked.ask("answer", **answer))["code"] == "unavailable"
            assert (await http(node.address, "GET /healthz"))[0] == 503
            assert (await other.ask("create"))["code"] == "unavailable"
            assert len(duel.asked.batches) == len(node.logged(duel.game)) == 3
            assert len(sql(url, "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'SyncRep'")) == 1
        finally:
            await asyncio.to_thread(standby.start)
        await health_comes_to(node, 200)
        back = await node.client(patience=30)
        await back.resume(duel.game, duel.asked.joined["token"])
        assert len(back.hashes) == 4
        await back.concede()


async def test_a_node_with_no_players_finds_out_and_so_does_a_command(synchronous, tmp_path, caplog):
    url, standby = synchronous
    open_store(url, "add").close()
    await asyncio.to_thread(standby.crash)
    async with serving(tmp_path, database=url, lease_seconds=3600) as node:
        try:
            with node.store_of_a_command() as store, pytest.raises(LogError, match="synchronous standby"):
                await asyncio.to_thread(store.add_judge, Judge("Judy", b"token", 0))
            await health_comes_to(node, 503)
            assert "synchronous standby" in caplog.records[-1].error
        finally:
            await asyncio.to_thread(standby.start)
        await health_comes_to(node, 200)


async def test_with_two_hosts_a_node_waits_for_the_primary_and_not_on_the_standby(pair, tmp_path):
    primary, standby = pair
    url = primary.url("postgres").replace("/postgres", f",127.0.0.1:{standby.port}/postgres")
    async with serving(tmp_path, database=url, lease_seconds=3600) as node:
        duel = await node.duel()
        await asyncio.to_thread(primary.crash)
        assert (await duel.asked.ask("concede"))["code"] == "unavailable"
        with open_store(url, "read") as reader:
            assert reader.judges() == []
        await asyncio.to_thread(primary.start)
        await health_comes_to(node, 200)
        back = await node.client(patience=30)
        await back.resume(duel.game, duel.asked.joined["token"])
        await back.concede()
        assert node.store.summary(duel.game).status == "finished"
