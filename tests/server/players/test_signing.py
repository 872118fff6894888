"""What real clients sign, and what the server takes."""

import asyncio

import pytest

from events import vocabulary as ev
from events.log import all_batches
from events.statements import on_identifying
from server.client import Clock, HostedBot, Stops
from tests.invented_cards import add, card, data_folder
from tests.server.net.harness import BURN, Burner, caught_up, on_the_move, play_until, refusal, serving
from tests.server.net.manual_time import ManualTime
from tests.server.players.keyed import ANN, BOB, EVE, answers_of, seated
from tests.server.tables.requests.test_shortcuts import activations
from tests.server.tables.test_card_names import PIN, UNSUPPORTED

__all__ = ["data_folder"]


async def test_a_whole_game_is_signed_though_a_busy_server_checks_only_some(server):
    ann, bob = await seated(server)
    await asyncio.gather(ann.play(Burner()), bob.play(Burner()))
    assert (await answers_of(ann)).status == (await ann.verify()).findings["answers"].status == "passed"
    assert {each.unchecked for batch in all_batches(server.store, ann.game) for each in batch.open().signed} == {
        True,
        False,
    }
    assert b"signature" not in await ann.export("seat", 1)


async def test_every_kind_of_input_is_signed(server):
    players = await seated(server, clock=Clock(60_000, 0, 60_000), auto_pass=False)
    asked, other, decision = await play_until(players, lambda decision: decision.cancellable, Burner())
    server.time.advance(1000)
    await asked.cancel(decision)
    await other.passing.set_stops(Stops(("main1",)))
    await other.passing.hold_priority()
    await other.offer_draw()
    await asked.decline_draw()
    await other.offer_draw()
    cast = next(option for option in (await asked.wait()).options if option.action == "cast")
    await asked.answer(await asked.wait(), [cast.id], review=True)
    await asked.cancel(await asked.wait())
    await asked.passing.pass_turn(await asked.wait())
    await other.concede()
    assert (await answers_of(other)).status == "passed"


async def test_a_typed_card_name_is_signed_as_it_is_logged(data_folder, server):
    add(PIN, UNSUPPORTED)
    players = await seated(server, deck="40 Pin")
    asked, _, decision = await play_until(players, lambda decision: decision.kind == "card_name", Burner())
    await asked.answer(decision, ["pebble  oracle"])
    await asked.concede()
    assert server.events(asked.game, ev.DecisionAnswered)[-1].choice[0].startswith("Pebble Oracle|")
    assert (await answers_of(asked)).status == "passed"


async def test_a_shortcut_is_signed_and_the_answers_that_it_gives_are_counted_apart(data_folder, server):
    add(card("Spring", "{0}: You gain 1 life.", mana_cost="{0}", type_line="Artifact", power=None, toughness=None))
    players = await seated(server, deck="40 Spring")
    ann, bob, since = await play_until(
        players, lambda asked: activations(asked) and not players[0].view.stack, Burner()
    )
    await ann.answer(since, activations(since)[:1])
    *_, now = await play_until(players, lambda _: not ann.view.stack)
    await ann.passing.repeat(now, since, 5)
    await bob.passing.shorten(await bob.wait(), 2)
    await bob.answer(decision := await bob.wait(), decision.default)
    await bob.concede()
    assert "Shortcuts repeated 5 answers" in (await answers_of(bob)).detail


async def test_a_key_goes_through_a_match_and_a_game_that_starts_without_its_player(server):
    ann, bob = await seated(server, deck=f"{BURN}\nSideboard\n2 Shock", best_of=3, clock=Clock(600_000, 0, 600_000))
    first = ann.game
    await ann.concede()
    assert await ann.next_game() and await bob.next_game()
    await ann.ready("22 Staggershock\n2 Shock\n18 Mountain")
    server.time.advance(5 * 60_000)
    await ann._session.until(lambda: ann.view.started)
    await ann.concede()
    assert "Bob signed nothing" in (await answers_of(ann)).detail
    await (reader := await server.client(identity=BOB)).read(first)
    assert BOB.fingerprint in (await answers_of(reader)).detail


async def test_a_game_against_a_bot_is_signed_across_a_restart_and_a_device(tmp_path):
    async with serving(tmp_path, time=ManualTime()) as server:
        ann = await server.client(identity=ANN)
        await ann.join(await ann.create(bots=[HostedBot("random", deck=BURN)]), "Ann", BURN)
        await ann.answer(decision := await ann.wait(), decision.default)
    async with serving(tmp_path, time=ManualTime()) as server:
        await (phone := await server.client(identity=ANN)).resume(ann.game)
        await phone.answer(decision := await phone.wait(), decision.default)
        await phone.concede()
        assert f"(key {ANN.fingerprint}) 3 inputs" in (await answers_of(phone)).detail


@pytest.mark.parametrize("stranger", [None, EVE])
async def test_a_token_still_plays_a_seat_and_the_record_says_that_its_key_did_not(server, stranger):
    asked, other, decision = await on_the_move(await seated(server))
    await (borrower := await server.client(identity=stranger)).resume(asked.game, asked.token)
    await borrower.answer(decision, decision.default)
    await other.concede()
    finding = await answers_of(other)
    assert (finding.status, finding.seq) == ("unchecked", 4) and "without its key" in finding.detail


async def test_a_false_signature_is_refused_and_changes_nothing(server, monkeypatch):
    asked, _, decision = await on_the_move(await seated(server))
    with monkeypatch.context() as patch:
        patch.setattr(asked._session, "identity", EVE)
        assert await refusal(asked.answer(decision, decision.default)) == "bad_signature"
        assert await refusal(asked.concede()) == "bad_signature"
        patch.setattr(asked._session, "identity", None)
        assert await refusal(asked.answer(decision, decision.default)) == "bad_signature"
    assert server.events(asked.game, ev.DecisionAnswered | ev.PlayerConceded) == []


async def test_a_client_that_signs_falsely_on_a_busy_server_is_stopped_and_cannot_make_its_record_fail(tmp_path):
    async with serving(tmp_path, time=ManualTime(), signatures_a_second=1) as server:
        ann, bob = await seated(server, (ANN, None), auto_pass=False)
        await play_until([ann, bob], lambda decision: decision.id > 6)
        ann._session.identity = EVE
        assert await refusal(play_until([ann, bob], lambda decision: decision.id > 60)) == "bad_signature"
        assert await refusal(ann.concede()) == "bad_signature"
        await bob.concede()
        assert (await answers_of(bob)).status == "unchecked"


async def test_a_seat_is_taken_only_with_a_signature_on_its_deck(server):
    ann = await server.client(identity=ANN)
    invitation = await ann.create()
    ann._session.identity = EVE
    assert await refusal(ann.join(invitation, "Ann", BURN)) == "bad_signature"
    ann._session.identity = None
    assert await refusal(ann.join(invitation, "Ann", BURN)) == "bad_signature"


async def test_nobody_can_pass_for_another_key(server):
    own, eves = await server.socket(), await server.socket()
    challenge = (await own.ask("challenge", "challenge", host="localhost"))["challenge"]
    proof = {"key": ANN.key, "signature": ANN.sign(on_identifying("localhost", challenge))}
    assert (await eves.ask("identify", **proof))["code"] == "bad_signature"
    challenge = (await eves.ask("challenge", "challenge", host="localhost"))["challenge"]
    passed_on = ANN.sign(on_identifying("eves.example", challenge))
    assert (await eves.ask("identify", key=ANN.key, signature=passed_on))["code"] == "bad_signature"
    assert (await eves.ask("my_games"))["code"] == "no_key"
    await own.ask("identify", "done", **proof, ref=1)


async def test_a_server_with_a_public_url_gives_no_challenge_for_another_name(tmp_path):
    async with serving(tmp_path, public_url="https://play.example") as server:
        socket = await server.socket()
        assert (await socket.ask("challenge", host="eves.example"))["code"] == "wrong_host"
        for host in ("play.example", "localhost", "::1"):
            await socket.ask("challenge", "challenge", host=host)


async def test_a_judges_rewind_and_a_timeout_leave_an_honest_record_passing(server):
    token = server.judge_token()
    players = await seated(server, judge=token, clock=Clock(60_000, 0, 60_000), auto_pass=False)
    await play_until(players, lambda decision: decision.id > 8)
    judge = await server.judge(players[0].game, token)
    await judge.judging.rewind(8)
    await caught_up(judge)
    await players[0]._session.until(lambda: players[0].view.decision and players[0].view.decision.id > 9)
    await play_until(players, lambda decision: decision.id > 12)
    server.time.advance(60_000)
    await judge.wait()
    assert "is the server's word" in (await answers_of(judge)).detail
