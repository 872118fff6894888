"""Changes by hand at real tables, from the message to the verified record."""

import asyncio

import pytest

from events import Change
from events import vocabulary as ev
from server.bots import Bot
from server.client import HostedBot, ServerError
from tests import invented_cards
from tests.invented_cards import data_folder
from tests.replays.commands import rebound, rebound_json
from tests.server.net.harness import BURN, assert_verifies, caught_up, play_until, refusal
from tests.server.players.keyed import answers_of, seated

__all__ = ["data_folder"]

TRICKS = "40 Kettle Trick"


@pytest.fixture(autouse=True)
def _cards(data_folder):
    trick = {"type_line": "Instant", "mana_cost": "{0}", "power": None, "toughness": None}
    invented_cards.add(invented_cards.card("Kettle Trick", invented_cards.NONSENSE, **trick))


def at_priority(players):
    return play_until(players, lambda decision: decision.kind == "priority")


async def going_on(client):
    """After a rewind, the next decision comes in a batch of its own."""
    await caught_up(client)
    while client.view.decision is None:
        await caught_up(client)


async def resolving(players):
    """The player whose card is resolving, the opponent, and the decision."""
    asked, _, decision = await at_priority(players)
    await asked.answer(decision, [next(each.id for each in decision.options if each.action == "cast")])
    return await play_until(players, lambda decision: decision.kind == "by_hand")


async def test_a_judge_corrects_by_the_documented_message_and_all_see_who_and_why(server, tmp_path):
    token = server.judge_token()
    ann, bob = players = await server.players(judge=token)
    judge = await server.socket()
    await judge.ask("judge", "synced", game=ann.game, token=token)
    change = {"kind": "set_life", "seat": 0, "life": 13}
    await judge.ask("correct", "done", change=change, text="A missed trigger", ref=1)
    await at_priority(players)
    assert [each.view.players[0].life for each in players] == [13, 13]

    for bad in (
        {"kind": "set_life", "seat": 0},
        change | {"seat": 5},
        {"kind": "tap", "objects": [9999]},
        {"kind": "x"},
    ):
        assert (await judge.ask("correct", change=bad, text="No"))["code"] == "bad_change"
    assert (await judge.ask("correct", change=change, text=""))["code"] == "bad_message"
    assert await refusal(ann.judging.correct(Change("set_life", 0, life=99), "Mine")) == "not_judge"
    assert await refusal(ann.by_hand.propose(Change("set_life", 0, life=99))) == "not_now"

    await bob.concede()
    await assert_verifies(bob, tmp_path)
    told = 'Judge Judy corrects: set Ann\'s life to 13. "A missed trigger"'
    (deed,) = rebound_json("verify", tmp_path / "record.jsonl")["by_hand"]
    assert (deed["kind"], deed["by"], deed["text"].rstrip(".")) == ("correction", "Judge Judy", told)
    assert told in (printed := rebound("verify", tmp_path / "record.jsonl").stdout.replace("\n", " "))
    assert "VERIFIED. Part of this game was played by hand." in printed
    assert told in rebound("replay", tmp_path / "record.jsonl", "--story").stdout


async def test_after_a_rewind_the_judge_shuffles_and_shows_a_card_to_one_player_alone(server, tmp_path):
    token, seen = server.judge_token(), []
    ann, bob = players = await server.players(judge=token)
    judge = await server.judge(ann.game, token)
    await (await server.client(lambda batch: seen.extend(batch.events))).watch(ann.game)
    await at_priority(players)
    seq = max(ann.hashes)
    await play_until(players, lambda _: ann.view.turn == 3)
    await judge.judging.pause()
    await judge.judging.rewind(seq)
    before = list(judge.view.players[0].library)
    await judge.judging.correct(Change("shuffle", 0, keep_top=1, keep_bottom=2), "Ann saw her next cards")
    after = judge.view.players[0].library
    assert (after != before, after[-1], after[:2]) == (True, before[-1], before[:2])

    await judge.judging.correct(Change("show", objects=(after[-1],), target=1), "Bob was owed a look")
    await judge.judging.unpause()
    await going_on(bob)
    await bob.concede()
    (look,) = server.events(ann.game, ev.CardsLookedAt)
    assert (look.seat, look.count) == (1, 1)
    assert f'"objects":[{after[-1]}]'.encode() not in await ann.export("public")
    await assert_verifies(bob, tmp_path)


async def test_proposals_and_take_backs_are_signed_and_need_agreement(server):
    ann, _ = players = await seated(server)
    asked, other, decision = await at_priority(players)
    await asked.by_hand.propose(Change("move", objects=(asked.view.players[asked.seat].hand[0],), zone="exile"), "Oops")
    proposal = await other.by_hand.next_proposal()
    assert (proposal.change.objects, proposal.change.hidden, other.view.exile) == ((), "hand", [])
    await other.by_hand.answer(proposal, agrees=True)
    assert len(other.view.exile) == 1

    asked, other, decision = await play_until(players, lambda it: any(each.action == "play" for each in it.options))
    await asked.answer(decision, [next(each.id for each in decision.options if each.action == "play")])
    await asked.by_hand.take_back()
    await caught_up(other)
    await other.by_hand.answer(other.view.proposal, agrees=True)
    assert other.view.battlefield == []

    await going_on(asked)
    await asked.by_hand.propose(Change("set_life", other.seat, life=0))
    await caught_up(other)
    await other.by_hand.answer(other.view.proposal, agrees=False)
    assert await refusal(asked.by_hand.take_back(max(asked.hashes))) == "not_now"
    await ann.concede()
    assert (await answers_of(ann)).status == "passed"


async def test_a_card_in_anothers_hand_is_refused_like_one_that_does_not_exist(server):
    ann, bob = players = await server.players()
    await at_priority(players)
    errors = []
    for entity in (bob.view.players[1].hand[0], 9999):
        with pytest.raises(ServerError) as refused:
            await ann.by_hand.propose(Change("move", objects=(entity,), zone="battlefield"))
        errors.append(str(refused.value).replace(str(entity), "N"))
    assert errors[0] == errors[1]


async def test_only_a_table_with_the_term_takes_the_deck_and_its_owner_is_told_which_cards(server, tmp_path):
    ann = await server.client()
    refused, taken = await ann.check_deck(TRICKS), await ann.check_deck(TRICKS, by_hand=True)
    assert (refused.by_hand, taken.by_hand, taken.problems) == (("Kettle Trick",), ("Kettle Trick",), ())
    assert await refusal(ann.join(await ann.create(), "Ann", TRICKS)) == "bad_deck"
    assert await refusal(ann.create(by_hand=True, bots=[HostedBot("greedy", deck=TRICKS)])) == "bad_deck"
    table = await ann.create(by_hand=True)
    assert (await ann.look(table.game)).terms.by_hand
    (note,) = await ann.join(table, "Ann", TRICKS)
    assert note.message.startswith("Kettle Trick")

    (deck := tmp_path / "deck.txt").write_text(TRICKS)
    assert rebound_json("deck", "check", deck, "--by-hand")["by_hand"] == ["Kettle Trick"]


async def test_actions_consent_and_an_objection_are_signed_and_explained(server, tmp_path):
    players = await seated(server, deck=TRICKS, by_hand=True)
    actor, other, decision = await resolving(players)
    assert await refusal(actor.by_hand.act(decision, Change("draw"))) == "illegal_choice"
    await actor.by_hand.act(decision, Change("damage", other.seat, amount=20))
    await actor.answer(actor.view.decision, ["done"])
    assert (await other.wait()).kind == "approve"
    await other.by_hand.object()
    assert other.view.players[other.seat].life == 20

    await going_on(other)
    actor, other, decision = await play_until(players, lambda decision: decision.kind == "by_hand")
    await actor.by_hand.act(decision, Change("draw", amount=2))
    held = actor.view.players[actor.seat].hand_size
    await other.answer(await other.wait(), ["accept"])
    assert other.view.players[actor.seat].hand_size == held + 2
    await at_priority(players)
    await other.concede()

    assert (await answers_of(other)).status == "passed"
    (file := tmp_path / "record.jsonl").write_bytes(await other.export("record"))
    verdict = rebound_json("verify", file)
    assert [each["kind"] for each in verdict["by_hand"]] == ["action", "objection", "action"]
    assert verdict["by_hand_cards"] == ["Kettle Trick"]
    assert "for Kettle Trick: draw 2 cards" in " ".join(
        rebound("explain", file, "--card", "Kettle Trick").stdout.split()
    )


async def test_an_objection_at_a_judged_table_calls_the_judge(server, tmp_path):
    token = server.judge_token()
    actor, other, decision = await resolving(await server.players(deck=TRICKS, by_hand=True, judge=token))
    await actor.by_hand.act(decision, Change("lose_life", other.seat, amount=5))
    await caught_up(other)
    await other.by_hand.object("It says three")
    judge = await server.judge(actor.game, token)
    assert ([each.text for each in judge.table.calls], judge.view.players[other.seat].life) == (["It says three"], 15)
    await judge.judging.correct(Change("set_life", other.seat, life=17), "It does say three")
    await other.concede()
    await assert_verifies(other, tmp_path)


@pytest.mark.parametrize("kind", ["greedy", pytest.param("search", marks=pytest.mark.slow)])
async def test_bots_consent_and_defaults_finish_the_game(server, tmp_path, kind):
    ann = await server.client()
    await ann.join(await ann.create(by_hand=True, bots=[HostedBot(kind, deck=BURN)]), "Ann", TRICKS)
    while (decision := await ann.wait()).kind != "by_hand":
        casts = [each.id for each in decision.options if each.action == "cast" and not ann.view.stack]
        await ann.answer(decision, casts[:1] or decision.default)
    await ann.by_hand.act(decision, Change("mill", 0, amount=2))
    await ann.by_hand.propose(Change("set_life", 1, life=2))
    assert (len(ann.view.players[0].graveyard), ann.view.players[1].life) == (2, 2)
    await ann.play(Bot())
    await assert_verifies(ann, tmp_path)


async def test_a_bot_that_plays_through_the_client_agrees_to_a_proposal(server):
    asked, other, _ = await at_priority(await server.players())
    playing = asyncio.create_task(other.play(Bot()))
    await asked.by_hand.propose(Change("set_life", other.seat, life=0))
    await playing
    assert other.view.winners == (asked.seat,)
