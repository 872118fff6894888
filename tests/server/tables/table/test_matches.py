"""Best of three, sideboarding and rematches."""

import asyncio

import pytest

from events.log import GameFilter, LogError
from events.log.matches import Score
from events.values import DeckEntry
from server.client import Clock, HostedBot, ServerError, ServerMisbehaved
from server.tables.table import matches
from tests.server.net.harness import BURN, assert_verifies, caught_up, on_the_move, rebound, refusal, serving

SEVENTY_FIVE = f"{BURN}\nSideboard\n4 Shock"
BOARDED = "18 Mountain\n18 Staggershock\n4 Shock\nSideboard\n4 Staggershock"


async def on_to_the_next(*players):
    for player in players:
        assert await player.next_game()
    for player in reversed(players):
        await player.ready()
    await players[0].say("Good luck")
    await started(*players)


async def started(*players):
    for player in players:
        await player._session.until(lambda player=player: player.view.started)


async def test_a_match_goes_to_two_wins_with_the_loser_choosing_and_records_kept_until_the_end(server, tmp_path):
    ann, bob = await server.players(deck=SEVENTY_FIVE, best_of=3)
    spectator, first_game = await server.client(), await server.client()
    await spectator.watch(ann.game)
    games = [ann.game]
    for loser, score in [(ann, (0, 1)), (bob, (1, 1))]:
        await loser.concede()
        assert await refusal(loser.export("record")) == await refusal(loser.rematch()) == "not_finished"
        await on_to_the_next(ann, bob)
        asked, _, decision = await on_the_move([ann, bob])
        assert (asked, decision.kind, ann.table.match) == (loser, "starting_player", Score(score))
        assert [player.name for player in ann.view.players] == ["Ann", "Bob"]
        assert await spectator.next_game()
        games.append(spectator.game)
    await first_game.resume(games[0], ann.token)
    assert await refusal(first_game.export("record")) == "not_finished"
    await bob.concede()
    assert not await ann.next_game() and not await spectator.next_game()
    assert ann.table.match == spectator.table.match == Score((2, 1), True, (0,))
    assert len({server.store.keys(game).secret for game in games}) == 3
    for client in (first_game, ann):
        await assert_verifies(client, tmp_path)


async def test_sideboarding_moves_the_same_cards_privately_and_outlasts_a_restart(tmp_path):
    async with serving(tmp_path) as server:
        ann, bob = await server.players(deck=SEVENTY_FIVE, best_of=3)
        assert await refusal(ann.ready(BOARDED)) == "already_seated"
        await ann.concede()
        await asyncio.gather(ann.next_game(), bob.next_game())
        assert bob.table.deck.sideboard == (DeckEntry("Shock", 4),)
        with pytest.raises(ServerError, match=r"Forest \(1, not 0\); Shock \(3, not 4\)"):
            await bob.ready(f"{BURN}\nSideboard\n3 Shock\n1 Forest")
        with pytest.raises(ServerError, match="at least 40"):
            await bob.ready("18 Mountain\n4 Shock\nSideboard\n22 Staggershock")
        await bob.ready(BOARDED, entropy="fresh")
        await caught_up(ann)
        assert [seat.status for seat in ann.table.reserved] == ["reserved", "ready"]
        assert ann.table.deck.sideboard == (DeckEntry("Shock", 4),)
    async with serving(tmp_path) as server:
        ann_again, bob_again = await server.client(), await server.client()
        await ann_again.resume(ann.game, ann.token)
        await bob_again.resume(bob.game, bob.token)
        await ann_again.ready()
        await started(ann_again, bob_again)
        boarded = bob_again.view.players[1]
        assert (boarded.sideboard, boarded.entropy) == ((DeckEntry("Staggershock", 4),), "fresh")
        assert ann_again.view.players[0].sideboard == (DeckEntry("Shock", 4),)


async def test_after_a_draw_the_same_player_chooses_and_draws_cannot_go_on_for_ever(server):
    players = await server.players(best_of=3)
    chooser, *_ = await on_the_move(players)
    for number in range(5):
        if number:
            await on_to_the_next(*players)
        asked, _, decision = await on_the_move(players)
        assert asked is chooser
        await asked.answer(decision, decision.default)
        for player in players:
            await player.offer_draw()
    assert not await chooser.next_game()
    assert chooser.table.match == Score((0, 0), True)


async def test_with_a_clock_the_next_game_starts_without_a_player_who_dawdles(server):
    ann, bob = await server.players(best_of=3, clock=Clock(60_000, 0, 60_000))
    await ann.concede()
    await bob.next_game()
    await bob.ready()
    assert bob.table.starts_in == 300_000
    server.time.advance(300_000)
    await started(bob)
    await caught_up(bob)
    assert (bob.clock.seat, bob.clock.bank, bob.table.reserved) == (0, 60_000, ())


async def test_leaving_between_games_forfeits_the_match(server):
    ann, bob = await server.players(best_of=3)
    await bob.concede()
    await asyncio.gather(ann.next_game(), bob.next_game())
    await ann.leave()
    assert not await bob.next_game()
    assert bob.table.match == Score((1, 0), True, (1,))


async def test_a_failure_between_two_games_is_made_good_when_the_first_is_loaded(server, monkeypatch):
    async def full_disk(*_):
        raise LogError("The disk is full.")

    ann, bob = await server.players(best_of=3)
    with monkeypatch.context() as patch:
        patch.setattr(matches, "open_table", full_disk)
        await bob.concede()
        assert await refusal(ann.next_game()) == "unavailable"
    await ann.reconnect()
    assert await ann.next_game()
    assert len(server.store.games(GameFilter())) == 2


async def test_a_rematch_is_one_new_table_with_the_same_terms_and_any_deck(server):
    ann, bob = await server.players(delay=1000)
    await bob.concede()
    assert not await ann.next_game()
    first = ann.game
    await asyncio.gather(ann.rematch(), bob.rematch())
    await ann.ready("40 Forest")
    await bob.ready()
    await started(ann)
    assert first != ann.game == bob.game
    assert (ann.view.terms.delay, ann.view.players[0].deck) == (1000, (DeckEntry("Forest", 40),))


async def test_a_hosted_bot_stays_for_the_match_and_the_rematch(server):
    ann = await server.client()
    await ann.join(await ann.create(bots=[HostedBot("random")], best_of=3), "Ann", BURN)
    for move_on in (ann.next_game, ann.rematch):
        await ann.concede()
        await move_on()
        await ann.ready()
        assert await ann.wait()
    assert (ann.view.terms.number, ann.view.terms.match, ann.table.match) == (1, ann.game, Score((0, 0)))


async def test_the_client_checks_its_entropy_in_a_later_game_too(server, monkeypatch):
    ann, ready = await server.client(), matches.ready
    await ann.join(await ann.create(bots=[HostedBot("random")], best_of=3), "Ann", BURN)
    await ann.concede()
    await ann.next_game()
    monkeypatch.setattr(matches, "ready", lambda table, seat, deck, *_: ready(table, seat, deck, "rigged"))
    with pytest.raises(ServerMisbehaved, match="entropy"):
        await ann.ready()
        await ann.wait()


async def test_a_game_cannot_be_forked_while_its_match_is_going(server, tmp_path):
    ann, bob = players = await server.players(best_of=3)
    while (turn := await on_the_move(players))[-1].kind != "priority":
        await turn[0].answer(turn[-1], turn[-1].default)
    await bob.concede()
    file = tmp_path / "first.jsonl"
    fork = (tmp_path, "fork", file, "--at", len(bob.hashes))
    assert (await asyncio.to_thread(rebound, tmp_path, "export", ann.game, "-o", file)).returncode == 0
    refused = await asyncio.to_thread(rebound, *fork)
    assert refused.returncode == 2 and "match" in refused.stderr
    await on_to_the_next(ann, bob)
    await bob.concede()
    assert (await asyncio.to_thread(rebound, *fork)).returncode == 0
