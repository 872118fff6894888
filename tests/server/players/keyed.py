"""Players who have keys."""

import asyncio
import hashlib

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from events.signing import SigningKey
from replays.reading import ReplayFile
from server.cards import CATALOGUE
from server.client import Identity
from server.judging.verifying import verify
from tests.replays import outside_verifier as outside
from tests.replays.commands import rebound_json
from tests.server.net.harness import BURN, caught_up


def identity(name):
    return Identity(SigningKey(Ed25519PrivateKey.from_private_bytes(hashlib.sha256(name.encode()).digest())))


ANN, BOB, EVE = map(identity, ("Ann", "Bob", "Eve"))


async def seated(server, identities=(ANN, BOB), deck=BURN, **table):
    clients = [await server.client(identity=each) for each in identities]
    invitation = await clients[0].create(len(clients), **table)
    for client, name in zip(clients, ("Ann", "Bob", "Cy"), strict=False):
        await client.join(invitation, name, deck, entropy=name)
    await caught_up(*clients)
    return clients


async def answers_of(client):
    """The finding for the whole record, on which the outside verifier must agree."""
    content = await client.export("record")
    verdict = verify(ReplayFile(content), CATALOGUE)
    finding = verdict.findings["answers"]
    assert verdict.ok, verdict
    assert outside.check_answers(content)[1][:1] == ([finding.seq] if finding.seq else [])
    assert verdict.unchecked == (["answers"] if finding.seq else [])
    return finding


async def command(server, *arguments, status=0):
    """Runs beside the server, which then takes in what was done."""
    printed = await asyncio.to_thread(rebound_json, *arguments, "--db", server.log, status=status)
    await server.app.tick()
    return printed
