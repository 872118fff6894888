"""A Commander event."""

import pytest
from msgspec.structs import replace

from server.cards.starters import COMMANDER_STARTERS
from server.client import ServerError
from server.tournaments import verifying
from tests.server.net.harness import BURN, caught_up
from tests.server.tables.tournaments.running import Event, verdict_on

ELAS = COMMANDER_STARTERS["elas"]


async def play_a_pod(server):
    event = await Event.open(server, 4, ELAS, format="commander", rounds=1)
    [pod] = await event.start()
    players = await event.sit(pod)
    assert [player.life for player in players[0].view.players] == [40] * 4
    for loser in players[1:]:
        await loser.concede()
    await caught_up(*players)
    return event, pod


async def test_it_seats_pods_without_being_told_to_and_verifies(server):
    event, pod = await play_a_pod(server)
    assert (await event.result()).winner == 0
    assert (await event.verified(early=False)).winner == pod.players[0]


async def test_a_deck_must_be_a_commander_deck_and_a_duel_has_no_pods(server):
    event = await Event.open(server, 0, format="commander")
    with pytest.raises(ServerError, match="does not say which card is the commander"):
        await event.events.register(event.id, "Ann", BURN)
    with pytest.raises(ServerError, match="duel-commander is for 2 players"):
        await event.events.create(event.token, "Duels", format="duel-commander", seats=4)


async def test_the_same_cards_under_another_commander_are_not_the_registered_deck(server, monkeypatch):
    event, _ = await play_a_pod(server)
    await event.verified(early=False)
    summary = verifying._summary

    def under_thalia(file):
        game = summary(file)
        main = tuple(replace(each, role="commander" * each.name.startswith("Thalia")) for each in game.decks[0].main)
        return game._replace(decks=(replace(game.decks[0], main=main), *game.decks[1:]))

    monkeypatch.setattr(verifying, "_summary", under_thalia)
    assert "the deck that they registered" in str(verdict_on(await event.archive()).failed)
