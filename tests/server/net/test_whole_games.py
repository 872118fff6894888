import asyncio
from contextlib import AsyncExitStack

import pytest

from events import PUBLIC, Audience, fold
from events.log import all_batches
from events.signing import is_signed
from events.views import view_all
from server.bots import BOTS
from server.client import connect
from tests.server.net.harness import BURN, CHECKOUT, Burner

PRECON = CHECKOUT.parent / "shared/data/decks/precon/enlightened-mastery.txt"
REBOUND_STORY = {"rebound_exiled", "delayed_trigger_created", "delayed_trigger_fired", "game_ended"}


async def play(server, deck, bots):
    """Plays a game to its end before a spectator. Gives its id, and each follower with the batches that it saw."""
    seen = [[] for _ in range(len(bots) + 1)]
    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(connect(server.url, batches.append)) for batches in seen]
        spectator, *players = clients
        invitation = await spectator.create(len(bots))
        await spectator.watch(invitation.game)
        for number, player in enumerate(players):
            await player.join(invitation, f"Player {number}", deck, entropy=str(number))
        await asyncio.gather(spectator.wait(), *(player.play(bot) for player, bot in zip(players, bots, strict=True)))
    return invitation.game, list(zip(clients, seen, strict=True))


def tags(batches):
    return {event.type for batch in batches for event in batch.events}


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.slow
async def test_players_and_a_spectator_each_get_their_view_of_every_batch_to_the_end(server, seats):
    game, followers = await play(server, BURN, [Burner() for _ in range(seats)])
    log = [batch.open() for batch in all_batches(server.store, game)]
    winners = fold(event for batch in log for event in batch.events).winners
    for client, batches in followers:
        audience = PUBLIC if client.seat is None else Audience.of_seat(client.seat)
        assert [list(batch.events) for batch in batches] == [view_all(batch.events, audience) for batch in log]
        assert client.hashes == server.logged(game)
        assert client.view.winners == winners
        assert tags(batches) >= REBOUND_STORY


@pytest.mark.skipif(not PRECON.exists(), reason="the published decklist is not beside this checkout")
@pytest.mark.parametrize("seats", [2, 4])
async def test_a_published_decklist_rebounds_for_everyone(server, seats):
    deck = PRECON.read_text(encoding="utf-8")
    # The deck holds few rebound spells, so a game can end without one.
    for seed in range(8):
        _, followers = await play(server, deck, [BOTS["greedy"](seed + seat) for seat in range(seats)])
        if any("delayed_trigger_fired" in tags(batches) for _, batches in followers):
            break
    assert all(tags(batches) >= REBOUND_STORY for _, batches in followers)


async def test_the_end_is_signed_and_summed_up_in_the_log(server):
    game, [(spectator, _), *_] = await play(server, BURN, [Burner(), Burner()])
    summary = server.store.summary(game)
    ending, last_hash = summary.ending, bytes.fromhex(spectator.hashes[summary.seq])
    assert summary.players == ("Player 0", "Player 1")
    assert (ending.winners, ending.turns) == (spectator.view.winners, spectator.view.turn)
    assert is_signed(server.services.key.public, ending.signature, "record", game, summary.seq, last_hash)
