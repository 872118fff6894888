"""An input that can be repeated without end, as Shuko's equip {0} can, earns no free time and no draw."""

import pytest

from events import vocabulary as ev
from server.client import Clock, ServerError
from server.tables.storage.repeats import FREE_PLAYS
from tests.invented_cards import add, card, data_folder
from tests.server.net.harness import Burner, assert_verifies, count_out_chance, on_the_move, play_until, serving
from tests.server.net.manual_time import ManualTime

__all__ = ["data_folder"]

CLOCK = Clock(bank=60_000, free=5_000, idle=300_000)
DECK = "20 Shuko\n20 Tin Ox"


@pytest.fixture(autouse=True)
def _cards(data_folder, monkeypatch):
    shuko = {"mana_cost": "{0}", "type_line": "Artifact — Equipment", "power": None, "toughness": None}
    add(card("Shuko", "Equipped creature gets +1/+0.\nEquip {0}", **shuko), card("Tin Ox", mana_cost="{0}"))
    count_out_chance(monkeypatch)


def activations(decision):
    return [option.id for option in decision.options if option.action == "activate"]


async def able_to_equip(server, **table):
    players = await server.players(deck=DECK, **table)
    return (await play_until(players, activations, Burner()))[:2]


async def equip(server, players, thought=0):
    """Everyone thinks so long about each answer. It goes on until the ability has resolved."""
    asked, _, decision = await on_the_move(players)
    choice = activations(decision)[:1]
    while True:
        server.time.advance(thought)
        await asked.answer(decision, choice)
        asked, _, decision = await on_the_move(players)
        if activations(decision):
            return
        choice = decision.default


async def test_free_time_runs_out_for_the_one_who_repeats_and_not_for_the_other(server):
    players = staller, other = await able_to_equip(server, clock=CLOCK, auto_pass=False)
    for _ in range(FREE_PLAYS):
        await equip(server, players, 1_000)
    assert [player.time_left for player in other.view.players] == [60_000, 60_000]
    for _ in range(5):
        await equip(server, players, 1_000)
    assert other.view.players[staller.seat].time_left <= 55_000
    assert other.view.players[other.seat].time_left == 60_000
    await play_until(players, lambda decision: other.view.active == other.seat and decision.seat == staller.seat)
    assert staller.clock.free == 5_000


async def test_whoever_would_fill_the_log_loses_even_across_a_restart(tmp_path):
    async with serving(tmp_path, time=ManualTime(), events_a_game=1200) as server:
        before = await able_to_equip(server, auto_pass=True)
        for _ in range(FREE_PLAYS + 10):
            await equip(server, before)
        filled = (await server.app.registry.get(before[0].game)).repeats.filled
    async with serving(tmp_path, time=ManualTime(), events_a_game=1200) as server:
        players = staller, other = await server.client(), await server.client()
        for player, earlier in zip(players, before, strict=True):
            await player.resume(earlier.game, earlier.token)
        assert (await server.app.registry.get(other.game)).repeats.filled == filled
        while decision := await staller.wait():
            try:
                await staller.answer(decision, activations(decision)[:1] or decision.default)
            except ServerError as error:
                assert error.code == "game_over"
        assert server.events(other.game, ev.PlayerConceded) == [ev.PlayerConceded(staller.seat, "stalling")]
        assert staller.view.winners == (other.seat,)
        await assert_verifies(staller, tmp_path)


@pytest.mark.parametrize("fresh_play", [False, True])
async def test_a_fresh_play_does_not_make_the_repeats_beneath_it_free(server, fresh_play):
    def casts(decision):
        return [option.id for option in decision.options if option.card == "Tin Trick"]

    def pumps(decision):
        return activations(decision) if casts(decision) else []

    add(card("Tin Pump", "{0}: You gain 1 life.", mana_cost="{0}"))
    add(card("Tin Trick", "You gain 1 life.", mana_cost="{0}", type_line="Instant", power=None, toughness=None))
    players = await server.players(deck="20 Tin Pump\n20 Tin Trick", auto_pass=False)
    asked, _, decision = await on_the_move(players)
    while not pumps(decision):
        pump = [option.id for option in decision.options if (option.action, option.card) == ("cast", "Tin Pump")]
        await asked.answer(decision, pump[:1] or decision.default)
        asked, _, decision = await on_the_move(players)
    staller, repeats = asked, (await server.app.registry.get(asked.game)).repeats
    for choose in [pumps] * (FREE_PLAYS + 10) + [casts] * fresh_play:
        await staller.answer(decision, choose(decision)[:1])
        decision = await staller.wait()
    stacked = repeats.filled[staller.seat]
    while asked.view.stack:
        await asked.answer(decision, ["pass"])
        asked, _, decision = await on_the_move(players)
    assert repeats.filled[staller.seat] > 2 * stacked > 0
    assert repeats.filled[1 - staller.seat] == 0
