"""The delay, by every route, and the caster's token."""

import json

from server.client import Clock
from tests.server.net.harness import BURN, caught_up, play_until, refusal, serving
from tests.server.net.manual_time import ManualTime

DELAY = 120_000


def hands_dealt(decision):
    return decision.kind == "mulligan"


def seq_of(replay):
    header, *lines = replay.splitlines()
    assert json.loads(header)["seq"] == len(lines)
    return len(lines)


async def test_no_route_runs_ahead_of_the_delay(server):
    ann, bob = await server.players(delay=DELAY, listed=True, best_of=3, clock=Clock(900_000, 0, 900_000))
    early, late, raw = await server.client(), await server.client(), await server.socket()
    await early.watch(ann.game)
    server.time.advance(10_000)
    await bob.concede()
    await bob.next_game()

    async def known():
        """The last batch known live, to a late joiner and by export, and whether the end shows in any other way."""
        await late.reconnect() if late.game else await late.watch(ann.game)
        listed = [table["game"] for table in (await raw.ask("lobby", "lobby"))["tables"]]
        looked = await early.look(ann.game)
        seqs = {len(early.hashes), len(late.hashes), seq_of(await early.export("public"))}
        seqs.add(seq_of(await ann.export("public")))
        ended = {looked.status == "finished", bob.game in listed, ann.game not in listed}
        ended |= {fact for each in (early, late) for fact in (each.table.next is not None, any(each.table.match.wins))}
        return seqs, ended

    assert await known() == ({2}, {False})
    assert late.clock is None
    assert (early.table.under_way, late.table.under_way, late.table.starts_in) == (True, True, DELAY - 10_000)
    assert (await raw.ask("join", game=ann.game, name="Cy", deck=BURN))["code"] == "table_full"
    assert await raw.ask("watch", game=ann.game, after=3) == {
        "type": "error",
        "code": "bad_seq",
        "message": "This game has 2 batches, not 3.",
    }
    server.time.advance(DELAY - 10_000)
    assert await known() == ({3}, {False})
    assert not (early.table.under_way or late.table.under_way)
    server.time.advance(10_000)
    raw = await server.socket()
    assert await known() == ({4}, {True})


async def test_a_late_spectators_clock_is_where_an_early_ones_has_run_to(server):
    ann, _ = await server.players(delay=DELAY, clock=Clock(900_000, 5_000, 900_000))
    server.time.advance(DELAY + 30_000)
    late = await server.client()
    await late.watch(ann.game)
    assert (late.clock.free, late.clock.bank) == (0, 875_000)


async def test_the_delay_holds_across_a_restart(tmp_path):
    time = ManualTime()
    async with serving(tmp_path, time=time) as server:
        ann, bob = await server.players(delay=DELAY)
        time.advance(DELAY)
        await bob.concede()
    async with serving(tmp_path, time=time) as server:
        spectator = await server.client()
        await spectator.watch(ann.game)
        assert len(spectator.hashes) == 3
        time.advance(DELAY)
        await spectator.wait()
        assert spectator.hashes == server.logged(ann.game)


async def test_a_caster_needs_everyones_consent_and_sees_the_hands_late(server):
    ann, bob = players = await server.players(delay=DELAY)
    await play_until(players, hands_dealt)
    await ann.consent_to_caster()
    assert await refusal(ann.caster_token()) == "no_consent"
    await bob.consent_to_caster()
    caster, spectator = await server.client(), await server.client()
    assert await refusal(caster.watch(ann.game, ann.token)) == "bad_token"
    await caster.watch(ann.game, await ann.caster_token())
    await spectator.watch(ann.game)
    assert b"Staggershock" not in await caster.export("caster") and not caster.view.started
    server.time.advance(DELAY)
    await caught_up(caster, spectator)
    assert [len(player.hand) for player in caster.view.players] == [7, 7]
    assert [len(player.hand) for player in spectator.view.players] == [0, 0]
    assert await refusal(spectator.export("caster")) == "not_caster"
    assert await refusal(caster.export("record")) == await refusal(caster.concede()) == "not_seated"


async def test_either_player_revokes_the_caster_for_good(tmp_path):
    async with serving(tmp_path) as server:
        ann, bob = await server.players(delay=DELAY)
        first, second = await server.client(), await server.client()
        await ann.consent_to_caster()
        await bob.consent_to_caster()
        await first.watch(ann.game, await ann.caster_token())
        await second.watch(ann.game, await ann.caster_token())
        assert await refusal(first.wait()) == "revoked"
        await bob.consent_to_caster(False)
        assert await refusal(second.wait()) == "revoked"
        await bob.consent_to_caster()
    async with serving(tmp_path) as server:
        caster, back = await server.client(), await server.client()
        assert await refusal(caster.watch(ann.game, second.token)) == "bad_token"
        await back.resume(ann.game, ann.token)
        await caster.watch(ann.game, await back.caster_token())
        await back.concede()
        await back.consent_to_caster(False)
        assert await refusal(caster.wait()) == "revoked"


async def test_a_table_with_no_delay_has_no_caster(server):
    ann, _ = await server.players()
    assert await refusal(ann.consent_to_caster()) == await refusal(ann.caster_token()) == "no_delay"
