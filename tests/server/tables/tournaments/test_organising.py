"""Registering, pairing, dropping, correcting and streaming."""

import asyncio
import csv
import io

import pytest

from events.log import hash_token, open_store
from events.log.copying import copy_log
from events.log.records import EVERY_GAME
from server.client import ServerError
from server.tables.tournaments import event_log, organising
from server.tables.tournaments.director import TEND_EVERY, Director
from server.tournaments import entries
from server.tournaments.results import MatchResult
from tests.server.net.harness import BURN, caught_up, refusal, serving
from tests.server.tables.tournaments.running import Event, begun, next_game, pass_until


async def test_a_deck_is_checked_locked_and_hidden_until_the_end(server):
    event = await Event.open(server, deck=f"{BURN}\nSideboard\n1 Fog", best_of=3)
    assert await refusal(event.events.register(event.id, "Cy", "1 Nothing")) == "bad_deck"
    assert await refusal(event.events.register(event.id, " ANN", BURN)) == "name_taken"
    [match] = await event.start()
    assert await refusal(event.events.register(event.id, "Cy", BURN)) == "not_now"
    own = await event.events.show(event.id, event.tokens["Ann"])
    assert own.you.deck.hash == (await event.report(event.token)).players[0].deck.hash
    assert [player.deck for player in own.event.players] == [None, None]

    [first] = await event.sit(match, [0])
    swapped = "18 Mountain\n21 Staggershock\n1 Fog\nSideboard\n1 Staggershock"
    assert await refusal(first.ready(swapped)) == "bad_deck"
    players = [first, *await event.sit(match, [1])]
    await begun(players)
    await first.concede()
    for player in players:
        await player.next_game()
    await first.ready(swapped), await players[1].ready()
    await begun(players)
    await first.concede()
    assert await event.result() == MatchResult("played", (0, 2), winner=1)
    assert await refusal(first.export("record")) == "not_finished"
    assert await refusal(event.archive()) == "not_finished"

    assert (await event.verified(early=False)).winner == match.players[1]
    assert await first.export("record")
    assert [player.deck for player in (await event.report()).players] == [own.you.deck] * 2


async def test_open_lists_are_shown_from_the_first_round(server):
    event = await Event.open(server, open_lists=True)
    assert not any(player.deck for player in (await event.report()).players)
    await event.start()
    assert all(player.deck for player in (await event.report()).players)


async def test_only_the_organiser_directs_and_an_added_judge_has_every_table(server):
    event, jo = await Event.open(server), server.judge_token("Jo")
    [match] = await event.start()
    assert await refusal(server.judge(match.games[0], jo)) == "not_assigned"
    assert await refusal(event.report(jo)) == "not_assigned"
    await event.events.add_judge(event.id, event.token, "Jo")
    assert (await server.judge(match.games[0], jo)).game == match.games[0]
    for token, code in ((jo, "not_assigned"), (event.tokens["Ann"], "bad_token")):
        assert await refusal(event.events.drop(event.id, token, "Bob")) == code
        assert await refusal(event.events.correct(event.id, token, 1, 1, "Mine", wins=[1, 0])) == code
    assert await refusal(event.events.show("nothing")) == "unknown_event"


async def test_a_token_for_all_tables_takes_on_an_event_whose_organiser_is_revoked(server):
    event, head = await Event.open(server), server.judge_token("Head")
    with server.store_of_a_command() as store:
        store.revoke_judge(hash_token(event.token), 1)
    assert await refusal(event.start()) == "bad_token"
    event.token = head
    assert await refusal(event.start()) == "not_assigned"
    with server.store_of_a_command() as store:
        store.assign_judge(hash_token(head), [EVERY_GAME])
    assert (await event.events.show(event.id, head)).role == "organiser"
    [match] = await event.start()
    await (await event.sit(match))[0].concede()
    assert (await event.verified(early=False)).winner == match.players[1]


async def test_a_repeated_request_does_nothing_twice(server):
    event = await Event.open(server, 4)
    made = await event.report()
    assert await refusal(event.events.create(event.token, "Friday", rounds=9)) == "event_exists"
    await event.start()
    await event.events.start_round(event.id, event.token, 1)
    assert await refusal(event.events.start_round(event.id, event.token, 2)) == "not_now"
    assert (len((await event.report()).rounds), made.swiss_rounds) == (1, 2)


async def test_a_correction_replaces_a_result_or_closes_a_table(server):
    event = await Event.open(server, 4, rounds=1)
    one, two = await event.start()
    await (await event.sit(one))[0].concede()
    playing = await event.sit(two)
    assert (await event.result(1)).winner == 1
    for wrong in ({"wins": [2, 0]}, {"wins": [1, 0, 0]}, {"wins": [1, 0], "absent": [0]}, {"absent": [3]}, {}):
        assert await refusal(event.events.correct(event.id, event.token, 1, 1, "No", **wrong)) == "bad_result"
    await event.events.correct(event.id, event.token, 1, 1, "A slip", wins=[1, 0])
    await event.events.correct(event.id, event.token, 1, 2, "Agreed", draws=1)
    standings = (await event.report()).standings
    assert [(each.player, each.points) for each in standings][::3] == [(one.players[0], 3), (one.players[1], 0)]
    await caught_up(*playing)
    assert playing[0].view.over
    rulings = (await event.verified(early=False)).rulings
    assert rulings == ["Round 1, table 1: corrected: A slip", "Round 1, table 2: corrected: Agreed"]
    assert await refusal(event.events.correct(event.id, event.token, 1, 1, "Late", wins=[0, 1])) == "not_now"


async def test_a_player_who_drops_forfeits_and_is_not_paired_again(server):
    event = await Event.open(server, 4, best_of=3)
    one, two = await event.start()
    players = await event.sit(one)
    await players[1].concede()
    await next_game(players)
    await event.events.drop(event.id, event.tokens[one.players[0]])
    await event.events.drop(event.id, event.token, two.players[1].upper(), disqualify=True, reason="Bribery")
    while not await event.result(1):
        await asyncio.sleep(0)
    assert await event.result(1) == MatchResult("forfeit", (1, 2), winner=1, absent=(0,))
    assert await event.result(2) == MatchResult("forfeit", (2, 0), winner=0, absent=(1,))
    [final] = await event.start()
    assert set(final.players) == {one.players[1], two.players[0]}
    assert two.players[1] not in [each.player for each in (await event.report()).standings]


async def test_the_higher_seed_chooses_who_starts(server):
    event = await Event.open(server, 3, rounds=1, cut=2)
    match, bye = await event.start()
    await event.events.correct(event.id, event.token, 1, 1, "On paper", wins=[0, 1])
    [final] = await event.start()
    assert final.players == tuple(each.player for each in (await event.report()).standings[:2])
    assert set(final.players) == {match.players[1], bye.players[0]}
    higher, lower = await event.sit(final)
    assert (higher.view.decision.kind, higher.view.decision.seat) == ("starting_player", 0)
    await higher.concede()
    assert (await event.verified(early=False)).winner == final.players[lower.seat]


async def test_a_caster_sees_hands_behind_the_delay_until_revoked_and_results_wait_too(server):
    event = await Event.open(server, delay=60_000)
    token = await event.events.issue_caster_token(event.id, event.token)
    [match] = await event.start()
    players = await event.sit(match)
    await pass_until(players, lambda view: view.turn)
    await players[0].concede()
    await (caster := await server.client()).watch(match.games[0], token)
    assert not caster.view.started and await event.result() is None
    await event.wait(1)
    await caught_up(caster)
    assert all(player.hand for player in caster.view.players) and await event.result()

    await event.events.consent(event.id, event.tokens["Ann"], on=False)
    assert await refusal(caught_up(caster)) == "revoked"
    assert await refusal((await server.client()).watch(match.games[0], token)) == "no_consent"
    await event.events.consent(event.id, event.tokens["Ann"])
    await (caster := await server.client()).watch(match.games[0], token)
    await event.events.revoke_caster_token(event.id, event.token)
    assert await refusal(caught_up(caster)) == "revoked"
    assert await refusal((await server.client()).watch(match.games[0], token)) == "bad_token"


@pytest.mark.parametrize("issuer", ["organiser", "players"])
async def test_a_caster_gets_hands_and_no_deck_live_late_or_in_an_export(server, issuer):
    event = await Event.open(server, deck=f"{BURN}\nSideboard\n1 Fog", delay=60_000)
    [match] = await event.start()
    players = await event.sit(match)
    for player in players:
        await player.consent_to_caster()
    by_players = issuer == "players"
    token = await (players[0].caster_token() if by_players else event.events.issue_caster_token(event.id, event.token))
    await (live := await server.client()).watch(match.games[0], token)
    await pass_until(players, lambda view: view.turn)
    await event.wait(1)
    await caught_up(live)
    await (late := await server.client()).watch(match.games[0], token)
    for view in (live.view, late.view):
        assert [(len(each.hand), each.deck, each.sideboard) for each in view.players] == [(7, (), ())] * 2
        assert {each.traits.name for each in view.objects.values()} == {"Mountain", "Staggershock"}
        assert not view.cards
    exported = await late.export("caster")
    assert b"Staggershock" in exported and b"Fog" not in exported and b"card_described" not in exported


async def test_a_caster_is_stopped_by_a_no_at_the_table_by_another_node_and_by_the_end_of_the_event(server):
    event = await Event.open(server, delay=60_000)
    token = await event.events.issue_caster_token(event.id, event.token)
    [match] = await event.start()
    players = await event.sit(match)
    await (caster := await server.client()).watch(match.games[0], token)
    await players[0].consent_to_caster(False)
    assert await refusal(caught_up(caster)) == "revoked"

    await event.events.consent(event.id, event.tokens[match.players[0]])
    await (caster := await server.client()).watch(match.games[0], token)
    on_another_node = event_log.EventLog(server.services, event.id)
    await on_another_node.change(lambda _: entries.CasterSet(None))
    server.time.advance(TEND_EVERY)
    assert await refusal(caster.next_game()) == "revoked"

    token = await event.events.issue_caster_token(event.id, event.token)
    await (caster := await server.client()).watch(match.games[0], token)
    await players[0].concede()
    await event.wait(1)
    await event.events.finish(event.id, event.token)
    assert await refusal(caught_up(caster)) == "revoked"
    assert await refusal((await server.client()).watch(match.games[0], token)) == "bad_token"


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_ENTRIES"])
async def test_an_event_whose_log_is_full_takes_no_more_but_is_played_out(server, monkeypatch, limit):
    monkeypatch.setattr(event_log, "_PAGE_ENTRIES", 2)
    event = await Event.open(server)
    monkeypatch.setattr(event_log, limit, 3)
    assert await refusal(event.events.register(event.id, "Cy", BURN)) == "too_large"
    await event.events.consent(event.id, event.tokens["Ann"], on=False)
    assert await refusal(event.events.consent(event.id, event.tokens["Ann"])) == "too_large"
    await (await event.sit(*await event.start()))[0].concede()
    winner = (await event.verified(early=False)).winner

    director = Director(server.services, server.app.registry)
    one, other = await asyncio.gather(director.find(event.id), director.find(event.id))
    await director.tend_all()
    assert one is other is await director.find(event.id) and one.state.finished.winner == winner


async def test_an_event_with_no_delay_has_no_caster(server):
    event = await Event.open(server)
    assert await refusal(event.events.issue_caster_token(event.id, event.token)) == "no_delay"


@pytest.mark.parametrize("terms", [{"cut": 6}, {"seats": 4, "cut": 8}, {"clock": None}, {"round_time": 1000}])
async def test_terms_that_cannot_be_run_are_refused(server, terms):
    with pytest.raises(ServerError, match=r"cut|clock|no-show"):
        await (await server.client()).events.create(server.judge_token(), "Friday", **terms)


async def test_names_stay_text_in_a_spreadsheet(server):
    event = await Event.open(server, 1)
    await event.events.register(event.id, '=HYPERLINK("x", "é")', BURN)
    await event.start()
    await event.events.correct(event.id, event.token, 1, 1, "+1 game;=A1", wins=[1, 0])
    for what in ("standings", "matches"):
        text = b"".join([piece async for piece in event.events.export(event.id, what)]).decode("utf-8-sig")
        rows = list(csv.DictReader(io.StringIO(text)))
        assert {row["player"] for row in rows} == {"Ann", '\'=HYPERLINK("x", "é")'}
    assert rows[0]["correction"] == "'+1 game;'=A1"


async def test_an_event_goes_on_in_a_copy_of_the_log(server, tmp_path):
    event = await Event.open(server)
    [match] = await event.start()
    (folder := tmp_path / "copy").mkdir()
    with open_store(server.log, "read") as source, open_store(folder / "games.db", "add") as copy:
        assert copy_log(source, copy).different == copy_log(source, copy).different == []
    async with serving(folder, time=server.time) as other:
        await event.move_to(other)
        await (await event.sit(match))[0].concede()
        assert (await event.verified(early=False)).winner == match.players[1]


@pytest.mark.slow
async def test_a_large_field_is_paired_in_another_process_as_it_is_in_this(server, monkeypatch):
    monkeypatch.setattr(organising, "_MOST_FOR_A_THREAD", 0)
    event = await Event.open(server, 5)
    await event.start()
    await event.wait(10)
    assert (await event.verified()).rounds == 1
