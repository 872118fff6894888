"""Keys, devices, a player's own games, and the terms that tell players from guests."""

import os
import stat

import pytest

from events.values import DeckEntry
from server.client import Identity, UnusableKey
from tests.server.net.harness import BURN, caught_up, refusal
from tests.server.players.keyed import ANN, BOB, EVE, seated


def test_a_key_is_made_once_for_its_owner_alone(tmp_path):
    made = Identity.open(str(tmp_path / "new" / "ann.key"))
    assert Identity.open(tmp_path / "new" / "ann.key").key == made.key
    assert os.name != "posix" or stat.S_IMODE((tmp_path / "new" / "ann.key").stat().st_mode) == 0o600
    (tmp_path / "notes.txt").write_text("not a key")
    with pytest.raises(UnusableKey, match=r"notes\.txt"):
        Identity.open(tmp_path / "notes.txt")


def test_a_recovery_code_gives_the_key_however_it_is_typed_and_replaces_no_other(tmp_path):
    code = ANN.recovery_code
    for typed in (code, f" {code.upper().replace('-', ' ')}\n", f"https://play.example/#device={code}"):
        assert Identity.recover(typed, tmp_path / "ann.key").key == ANN.key
    for typed, cause in ((code[:-5], "17 groups"), (code[5:9] + code[4:], "typing mistake")):
        with pytest.raises(ValueError, match=cause):
            Identity.recover(typed, tmp_path / "other.key")
    with pytest.raises(UnusableKey, match="another key"):
        Identity.recover(BOB.recovery_code, tmp_path / "ann.key")
    assert Identity.open(tmp_path / "ann.key").key == ANN.key


async def test_namesakes_are_told_apart(server):
    clients = [await server.client(identity=each) for each in (ANN, EVE, None)]
    invitation = await clients[0].create(3)
    for client in clients:
        await client.join(invitation, "Ann", BURN)
    await caught_up(*clients)
    assert (
        clients[2].table.keys
        == (await clients[2].look(invitation.game)).keys
        == (ANN.fingerprint, EVE.fingerprint, None)
    )


async def test_my_games_has_results_decks_and_a_way_back_for_their_player_alone(server):
    over, _ = await seated(server, delay=60_000)
    await over.concede()
    going, _ = await seated(server, (ANN, None))
    phone, eve = await server.client(identity=ANN), await server.client(identity=EVE)
    unfinished, finished = await phone.my_games()
    assert (unfinished.listing.game, unfinished.listing.status, finished.listing.result.winners) == (
        going.game,
        "playing",
        (1,),
    )
    assert finished.deck.main == (DeckEntry("Mountain", 18), DeckEntry("Staggershock", 22))
    assert await eve.my_games() == []
    for stranger in (eve, await server.client()):
        assert await refusal(stranger.resume(going.game)) == await refusal(stranger.read(over.game)) == "bad_token"
    assert await refusal(phone.resume(going.game, seat=1)) == "bad_token"
    await phone.resume(going.game)
    assert (phone.seat, len(phone.view.players[0].deck)) == (0, 2)


async def test_my_games_come_a_page_at_a_time(server, monkeypatch):
    monkeypatch.setattr("server.tables.lobby._FINISHED_A_PAGE", 2)
    games = []
    for _ in range(5):
        ann, _ = await seated(server)
        await ann.concede()
        games.insert(0, ann.game)
        server.time.advance(1)
    assert [each.listing.game for each in await ann.my_games()] == games
    assert len(await ann.my_games(3)) == 3


async def test_a_table_can_refuse_guests_also_at_its_rematch(server):
    guest = await server.client()
    assert await refusal(guest.join(await guest.create(guests=False), "Gus", BURN)) == "no_guests"
    ann, _ = await seated(server, guests=False)
    await ann.concede()
    await ann.rematch()
    await guest.resume(ann.game, ann.token)
    assert await refusal(guest.ready()) == "no_guests"


async def test_a_table_can_refuse_spectators_and_others_show_how_many_watch(server):
    hidden, _ = await seated(server, spectators=False)
    watchers = [await server.client() for _ in range(3)]
    assert await refusal(watchers[0].watch(hidden.game)) == "no_spectators"
    ann, _ = await seated(server)
    await watchers[0].read(ann.game, ann.token)
    for watcher in watchers[1:]:
        await watcher.watch(ann.game)
    server.time.advance(1000)
    await ann._session.until(lambda: ann.table.watching == 2)
    await watchers[1]._session.connection.close()
    while ann.table.watching != 1:
        await server.app.tick()
        await caught_up(ann)


async def test_the_client_explains_and_forks(server):
    ann, bob = await seated(server, auto_pass=False)
    while not ann.view.turn:
        await caught_up(ann, bob)
        asked = ann if ann.prompt else bob
        await asked.answer(asked.view.decision, asked.view.decision.default)
        await caught_up(ann)
    await ann.concede()
    assert (await ann.explain("staggershock")).card == "Staggershock"
    forked = await ann.fork(len(ann.hashes) - 1)
    await (twin := await server.client(identity=ANN)).resume(forked.game, forked.tokens[0])
    await twin.concede()
    assert (await twin.verify()).ok
