"""What one who has the wire between two nodes, or their database, can learn and do."""

import asyncio
import ssl
import subprocess

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus, WebSocketException

from events.log import open_store
from events.signing import SigningKey
from server.cli.signing_key import key_for
from server.net import node_connection, relay
from server.net.process import new_event_loop
from server.tables.hosting.cluster import Cluster
from server.tables.hosting.node_tls import NAME, node_tls
from tests.postgres import programs, sql
from tests.server.cluster.wires import Balancer
from tests.server.net.harness import http, serving


def credentials(node):
    secret = relay.credentials(node.services.cluster.node)
    return {relay.SECRET_HEADER: secret, relay.NODE_HEADER: "another", relay.ADDRESS_HEADER: "127.0.0.1"}


@pytest.mark.parametrize("new_loop", [asyncio.new_event_loop, new_event_loop], ids=["plain", "the server's"])
def test_no_hand_token_or_credential_can_be_read_on_the_wire(new_loop, database, tmp_path):
    async def overhear():
        settings = {"database": database, "lease_seconds": 3600}
        async with (
            serving(tmp_path, **settings) as owner,
            serving(tmp_path, **settings) as edge,
            Balancer([int(owner.address.partition(":")[2])]).listening() as wire,
        ):
            tapped = f"127.0.0.1:{wire.port}"
            sql(database, "UPDATE rebound.nodes SET address = %s WHERE address = %s", (tapped, owner.address))
            duel, far = await owner.duel(), await edge.socket()
            await far.ask("resume", "synced", game=duel.game, token=(token := duel.asked.joined["token"]))
            assert "Staggershock" in str(far.frames) and len(wire.passed) > 1000
            for secret in ("Staggershock", token, duel.game, owner.services.cluster.node.secret):
                assert secret.encode() not in wire.passed

    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(overhear())


async def test_what_the_database_holds_does_not_let_one_pass_for_a_node(nodes):
    owner, edge = nodes
    with pytest.raises(InvalidStatus, match="404"):
        await connect(f"ws://{owner.address}/relay", additional_headers=credentials(owner), proxy=None)

    async def dial(tls, headers):
        wire = await node_connection.knock(owner.address)
        await (await connect(f"wss://{NAME}/relay", sock=wire, ssl=tls, additional_headers=headers)).close()

    for stranger in (ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), node_tls(SigningKey.generate()).dialling):
        stranger.check_hostname, stranger.verify_mode = False, ssl.CERT_NONE
        with pytest.raises((OSError, WebSocketException)):
            await dial(stranger, credentials(owner))
    with pytest.raises(InvalidStatus, match="404"):
        await dial(edge.services.cluster.tls.dialling, credentials(edge))
    await dial(edge.services.cluster.tls.dialling, credentials(owner))


async def test_a_node_tells_nothing_to_one_that_lacks_its_key(nodes):
    stranger = Cluster(None, "", 60, SigningKey.generate())
    with pytest.raises(relay.Unreachable, match="certificate"):
        await relay.dial(stranger, nodes[0].services.cluster.node, "127.0.0.1")


@pytest.mark.parametrize("sent", [b"", b"\x01", b"\x01not TLS"])
async def test_a_connection_that_gets_nowhere_is_closed(nodes, monkeypatch, caplog, sent):
    monkeypatch.setattr(node_connection, "_PATIENCE_SECONDS", 0.1)
    reader, writer = await asyncio.open_connection(*nodes[0].address.split(":"))
    writer.write(sent[:1])
    if sent:
        await reader.readexactly(1)
        writer.write(sent[1:])
    await asyncio.gather(reader.read(), return_exceptions=True)
    writer.close()
    monkeypatch.setattr(node_connection, "_PATIENCE_SECONDS", 10)
    assert (await http(nodes[0].address, "GET /healthz"))[0] == 200 and not caplog.records


def test_a_dump_has_only_the_public_key(database, tmp_path, monkeypatch):
    monkeypatch.setenv("REBOUND_HOME", str(tmp_path))
    with open_store(database, "serve") as store:
        key = key_for(store)
    dump = subprocess.check_output([programs() / "pg_dump", database], text=True)
    body = (tmp_path / "signing-key.pem").read_text().splitlines()[1]
    assert key.public in dump and body not in dump and body.encode().hex() not in dump
