import asyncio
import json
import re
import subprocess
import sys

import pytest
from msgspec.structs import replace

from events import PUBLIC, Audience, fold
from events import vocabulary as ev
from events.log import all_batches
from events.signing import SigningKey
from events.views import view_all
from replays import open_replay
from replays.writing import record_lines, view_lines
from server.client import HostedBot, Invitation, ServerError, ServerMisbehaved, connect
from server.net import dispatch, outbox
from server.rules.projector.projector import Projector
from server.tables.audience import followers
from tests.server.net.harness import BURN, CHECKOUT, PATIENCE_SECONDS, Burner, refusal

OPPONENT = [HostedBot("random", deck="40 Forest")]


@pytest.fixture
async def ann(server):
    async with connect(server.url) as client:
        await client.join(await client.create(bots=OPPONENT), "Ann", BURN, entropy="Ann")
        yield client


async def play_until(client, kind):
    while (decision := await client.wait()).kind != kind:
        await client.answer(decision, Burner().choose(client.view, decision))
    return decision


async def test_the_view_is_the_fold_of_what_the_seat_may_see(server, ann):
    decision = await play_until(ann, "cast_offer")
    log = [event for batch in all_batches(server.store, ann.game) for event in batch.open().events]
    assert ann.view == fold(view_all(log, Audience.of_seat(1)))
    assert "Staggershock" in ann.prompt
    assert list(ann.labels) == [option.id for option in decision.options]


async def test_a_refused_answer_leaves_the_decision_open(ann):
    decision = await ann.wait()
    with pytest.raises(ServerError) as refused:
        await ann.answer(decision, ["nonsense"])
    assert refused.value.code == "illegal_choice"
    assert await ann.wait() == decision


async def test_a_decks_problems_come_by_line_from_a_check_and_from_a_refusal(server):
    client, deck = await server.client(), "40 Mountain\n4 Stagershock"
    checked = await client.check_deck(deck)
    with pytest.raises(ServerError) as refused:
        await client.join(await client.create(), "Ann", deck)
    assert [each.line for each in checked.problems] == [2]
    assert refused.value.problems == checked.problems
    banned = await client.check_deck("40 Mountain\n4 Shock", ban=["shock"])
    assert [each.message for each in banned.problems] == ["Shock is banned at this table."]


async def test_a_cast_can_be_cancelled_and_a_game_conceded(ann):
    targets = await play_until(ann, "targets")
    hand = list(ann.view.players[1].hand)
    await ann.cancel(targets)
    assert ((await ann.wait()).kind, ann.view.players[1].hand) == ("priority", hand)
    await ann.concede()
    assert (await ann.wait(), ann.view.winners) == (None, (0,))


async def test_a_payment_is_shown_on_request_before_anything_is_tapped(ann):
    await ann.cancel(await play_until(ann, "targets"))
    priority = await ann.wait()
    await ann.answer(priority, [next(each.id for each in priority.options if each.action == "cast")], review=True)
    await ann.answer(targets := await ann.wait(), targets.default)
    payment = await ann.wait()
    assert (payment.kind, ann.labels[payment.default[0]]) == ("payment", "Mountain: add {R}")
    (source,) = next(each.objects for each in payment.options if each.id == payment.default[0])
    assert not ann.view.objects[source].tapped
    await ann.answer(payment, payment.default)
    assert ann.view.objects[source].tapped


async def test_a_bot_that_answers_wrongly_still_finishes(ann):
    class Confused(Burner):
        def choose(self, view, decision):
            return {"mulligan": None, "targets": ["nonsense"]}.get(decision.kind, super().choose(view, decision))

    await ann.play(Confused())
    assert ann.view.over


async def test_play_goes_on_when_a_concession_overtakes_an_answer(server):
    async with connect(server.url) as ann, connect(server.url) as bob:
        invitation = await ann.create(3, bots=OPPONENT, auto_pass=False)
        await ann.join(invitation, "Ann", BURN, entropy="Ann")
        await bob.join(invitation, "Bob", BURN, entropy="Bob")
        bob_plays = asyncio.create_task(bob.play(Burner()))
        overtaken = await play_until(ann, "priority")
        bob_plays.cancel()
        await asyncio.wait([bob_plays])
        await bob.reconnect()
        await bob.concede()
        assert await ann.wait() == overtaken
        await ann.play(Burner())
    assert ann.view.over and ann.view.players[bob.seat].conceded


async def test_reconnecting_goes_on_from_the_last_batch_seen(server, ann):
    seen = []
    async with connect(server.url, seen.append) as spectator:
        await spectator.watch(ann.game)
        decision = await play_until(ann, "cast_offer")
        await asyncio.gather(ann.reconnect(), spectator.reconnect())
    assert await ann.wait() == decision
    assert [batch.seq for batch in seen] == list(ann.hashes) == list(server.logged(ann.game))


async def test_another_commitment_is_caught(server):
    async with connect(server.url) as client:
        true = await client.create()
        with pytest.raises(ServerMisbehaved, match="commitment"):
            await client.join(Invitation(true.game, true.invite, "0" * 64), "Ann", BURN)


async def test_entropy_that_was_not_logged_is_caught(server, monkeypatch):
    join = Projector.join
    monkeypatch.setattr(Projector, "join", lambda self, name, deck, *_: join(self, name, deck, entropy="rigged"))
    async with connect(server.url) as client:
        with pytest.raises(ServerMisbehaved, match="entropy"):
            await client.join(await client.create(), "Ann", BURN)


async def test_a_skipped_batch_is_caught(ann, monkeypatch):
    await ann.wait()
    encode = followers.encode_reply
    monkeypatch.setattr(followers, "encode_reply", lambda batch: encode(replace(batch, seq=batch.seq + 1)))
    with pytest.raises(ServerMisbehaved, match="came after"):
        await ann.concede()


async def test_a_receipt_signs_the_latest_hash(server, ann):
    await ann.wait()
    receipt = await ann.receipt()
    assert (receipt.seq, receipt.hash) == max(server.logged(ann.game).items())
    assert receipt.key == server.services.key.public


@pytest.mark.parametrize(("field", "cause"), [("hash", "not for a batch"), ("key", "signature")])
async def test_a_false_receipt_is_caught(ann, monkeypatch, field, cause):
    encode, other = outbox.encode_reply, SigningKey.generate().public
    monkeypatch.setattr(outbox, "encode_reply", lambda receipt: encode(replace(receipt, **{field: other})))
    with pytest.raises(ServerMisbehaved, match=cause):
        await ann.receipt()


async def test_views_are_exported_at_any_time_and_the_record_only_to_a_seat_at_the_end(server, tmp_path):
    async with connect(server.url) as ann, connect(server.url) as spectator:
        await ann.join(await ann.create(bots=OPPONENT, auto_pass=False), "Zoë 龍", BURN, entropy="\u2028")
        await spectator.watch(ann.game)
        await play_until(ann, "cast_offer")
        log = list(all_batches(server.store, ann.game))
        assert await ann.export("seat") == b"".join(view_lines(ann.game, log, Audience.of_seat(1)))
        assert await spectator.export("public") == b"".join(view_lines(ann.game, log, PUBLIC))
        assert await refusal(ann.export("record")) == "not_finished"

        await ann.play(Burner())
        for asking in (spectator.export("record"), spectator.export("seat"), spectator.receipt()):
            assert await refusal(asking) == "not_seated"
        record = await ann.export("record")
    log, secret = list(all_batches(server.store, ann.game)), server.store.keys(ann.game).secret
    assert len(log) > 100 and len(record) > server.services.limits.message_bytes
    assert record == b"".join(record_lines(ann.game, log, secret, server.services.key))
    (tmp_path / "game.jsonl").write_bytes(record)
    assert isinstance(open_replay(tmp_path / "game.jsonl").batch(len(log)).events[-1], ev.GameEnded)


async def test_the_client_logs_no_frames(ann, caplog):
    caplog.set_level(1)
    await ann.reconnect()
    assert '"type"' not in caplog.text


async def test_the_example_in_the_docs_plays_a_game_that_verifies(server, tmp_path):
    [example] = re.findall(r"```python\n(.*?)```", (CHECKOUT / "docs/client.md").read_text(encoding="utf-8"), re.DOTALL)

    def python(*arguments):
        options = {"cwd": tmp_path, "capture_output": True, "text": True, "timeout": PATIENCE_SECONDS}
        return asyncio.to_thread(subprocess.run, [sys.executable, *arguments], **options)

    played = await python("-c", example.replace("127.0.0.1:8000", server.address))
    assert "Winners: [" in played.stdout, played.stderr
    verdict = json.loads((await python("-m", "server", "verify", "game.jsonl", "--json")).stdout)
    assert verdict["ok"]


async def test_auto_pass_is_sent_only_when_it_is_given(ann, monkeypatch):
    sent, parse = [], dispatch.parse_request
    monkeypatch.setattr(dispatch, "parse_request", lambda frame, limits: sent.append(frame) or parse(frame, limits))
    await ann.create()
    await ann.create(auto_pass=False)
    assert [json.loads(frame).get("auto_pass", "left out") for frame in sent] == ["left out", False]
