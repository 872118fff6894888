"""Real lists of each format, played by bots: over websockets, and many games more with `tests.real_games`."""

import asyncio
from itertools import islice

import pytest

from benchmarks.harness.real_decks import decklists, real_cards
from server.bots import BOTS
from server.cards.decklists import check_deck, deck_rules
from tests.real_games import fault_in, table
from tests.server.net.harness import assert_verifies, serving
from tests.shared_cards import needs_shared_data

FORMATS = ("standard", "pioneer", "modern", "legacy", "vintage", "premodern", "duel-commander")
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("real lists"), needs_shared_data]


@pytest.fixture(scope="module", autouse=True)
def _cards():
    with real_cards():
        yield


async def play_the_match(client, seed):
    games = []
    while True:
        await client.play(BOTS["greedy"](seed))
        games.append(client.game)
        if not await client.next_game():
            return games
        await client.ready()


@pytest.mark.parametrize("format", FORMATS)
async def test_two_lists_play_a_best_of_three_that_verifies(format, tmp_path):
    rules = deck_rules(format, best_of=3)
    decks = islice((text for text in decklists(format).values() if not check_deck(text, rules).problems), 2)
    async with serving(tmp_path) as server:
        players = [await server.client(), await server.client()]
        invitation = await players[0].create(2, format, best_of=3, auto_pass=True)
        for player, name, deck in zip(players, ("Ann", "Bob"), decks, strict=True):
            await player.join(invitation, name, deck)
        played = await asyncio.gather(*map(play_the_match, players, (1, 2)))
        assert played[0] == played[1] and len(played[0]) >= 2
        for game in played[0]:
            await (reader := await server.client()).resume(game, players[0].token)
            await assert_verifies(reader, tmp_path)


@pytest.mark.parametrize("format", [*FORMATS, "commander"])
def test_bot_games_end_and_pass_their_audit(format):
    lists = decklists(format)
    assert [fault for seed in range(2) if (fault := fault_in(table(format, lists, seed)[1]))] == []
