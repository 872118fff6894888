"""732.2 at a table. What a shortcut does in the game is tested in tests/scenarios/rules/shortcuts.yaml."""

import pytest
from msgspec.structs import replace

from events import vocabulary as ev
from events.log import all_batches
from server.cards import CATALOGUE
from server.client import HostedBot, ServerError
from server.judging.verifying import verify
from tests.invented_cards import add, card, data_folder
from tests.replays.commands import rebound
from tests.replays.recording import Recording
from tests.server.net.harness import Burner, assert_verifies, count_out_chance, play_until, refusal, serving
from tests.server.net.manual_time import ManualTime

__all__ = ["data_folder"]


@pytest.fixture(autouse=True)
def _cards(data_folder, monkeypatch):
    add(card("Spring", "{0}: You gain 1 life.", mana_cost="{0}", type_line="Artifact", power=None, toughness=None))
    count_out_chance(monkeypatch)


def activations(decision):
    return [option.id for option in decision.options if option.action == "activate"]


async def shown(server, **table):
    """Ann has gained 1 life, between the decisions `since` and `now`."""
    players = await server.players(deck="40 Spring", **table)
    ann, bob, since = await play_until(players, lambda d: activations(d) and not players[0].view.stack, Burner())
    await ann.answer(since, activations(since)[:1])
    *_, now = await play_until(players, lambda _: not ann.view.stack)
    return ann, bob, since, now


def life(client):
    return client.view.players[client.seat].life


async def test_a_loop_is_shown_once_repeated_audited_and_told(server, tmp_path):
    ann, bob, since, now = await shown(server)
    await ann.passing.repeat(now, since, 200)
    asked = await bob.wait()
    assert (asked.kind, asked.amount) == ("shortcut", 200)
    assert bob.prompt.endswith("repeat the loop with Spring 200 more times?")
    await bob.answer(asked, asked.default)
    assert (await ann.wait()).kind == "priority" and life(ann) == 221
    await bob.concede()
    await assert_verifies(bob, tmp_path)
    told = rebound("replay", tmp_path / "record.jsonl", "--story").stdout
    assert "proposes a shortcut: 200 more of the loop with Spring" in told and "Rounds played: 200" in told


async def test_an_opponent_cuts_it_short(server, tmp_path):
    ann, bob, since, now = await shown(server)
    await ann.passing.repeat(now, since, 50)
    asked = await bob.wait()
    assert await refusal(ann.passing.shorten(asked, 3)) == "not_your_decision"
    assert await refusal(bob.passing.shorten(asked, 50)) == "not_now"
    await bob.passing.shorten(asked, 3)
    assert (await bob.wait()).kind == "priority"
    assert (bob.view.players[ann.seat].life, len(bob.view.stack)) == (24, 1)
    await bob.concede()
    await assert_verifies(bob, tmp_path)


async def test_what_is_no_loop_is_refused_and_nothing_is_logged(server):
    ann, bob, since, now = await shown(server)
    logged = server.logged(ann.game)
    assert await refusal(bob.passing.repeat(now, since, 5)) == "not_your_decision"
    assert await refusal(ann.passing.repeat(since, since, 5)) == "stale_decision"
    assert await refusal(ann.passing.shorten(now, 0)) == "not_now"
    for start, times in ((now, 5), (replace(since, id=1), 5), (since, 0), (since, 999_999)):
        assert await refusal(ann.passing.repeat(now, start, times)) == "not_now"
    assert server.logged(ann.game) == logged


async def test_a_proposal_outlasts_a_restart(tmp_path):
    async with serving(tmp_path, time=ManualTime()) as server:
        *before, since, now = await shown(server)
        await before[0].passing.repeat(now, since, 10)
    async with serving(tmp_path, time=ManualTime()) as server:
        players = ann, bob = await server.client(), await server.client()
        for player, earlier in zip(players, before, strict=True):
            await player.resume(earlier.game, earlier.token)
        await bob.answer(await bob.wait(), ["accept"])
        await ann.wait()
        assert life(ann) == 31 and not server.events(ann.game, ev.StateSet)


async def test_shortcuts_run_out_of_room_without_ending_the_game(tmp_path):
    async with serving(tmp_path, time=ManualTime(), events_a_game=4000) as server:
        ann, bob, since, now = await shown(server)
        with pytest.raises(ServerError, match="room for 0 more"):
            while True:
                await ann.passing.repeat(now, since, 1)
                await bob.answer(await bob.wait(), ["accept"])
                now = await ann.wait()
        assert not ann.view.over and life(ann) > 30


async def test_the_audit_fails_a_record_with_more_rounds_than_were_agreed(server):
    ann, bob, since, now = await shown(server)
    await ann.passing.repeat(now, since, 9)
    await bob.answer(await bob.wait(), ["accept"])
    await ann.wait()
    await ann.concede()
    batches = [batch.open().events for batch in all_batches(server.store, ann.game)]

    def rules_check(times):
        told = [[replace(e, times=times) if isinstance(e, ev.ShortcutProposed) else e for e in b] for b in batches]
        return verify(Recording(told, ann.game, bytes(32)).file(), CATALOGUE).findings["rules"].status

    assert (rules_check(9), rules_check(5)) == ("passed", "failed")


@pytest.mark.parametrize("kind", ["greedy", "random"])
async def test_a_hosted_bot_accepts(server, kind):
    ann = await server.client()
    await ann.join(await ann.create(bots=[HostedBot(kind, deck="40 Mountain")]), "Ann", "40 Spring")
    while not activations(since := await ann.wait()) or ann.view.stack:
        await ann.answer(since, Burner().choose(ann.view, since))
    await ann.answer(since, activations(since)[:1])
    await ann.answer(await ann.wait(), ["pass"])
    await ann.passing.repeat(await ann.wait(), since, 30)
    await ann.wait()
    assert life(ann) == 51
