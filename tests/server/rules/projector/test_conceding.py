"""104.3a: whatever decision is open, any player can concede and is gone at once, and the game goes on soundly."""

from itertools import chain
from pathlib import Path

import pytest

from events import vocabulary as ev
from events.projections import fold
from events.prompts import label, prompt
from server.bots import RandomBot
from server.cards import CATALOGUE
from server.cards.names import NO_CARDS
from server.rules.core.chance import NoChance
from server.rules.projector.projector import Projector, Refused
from server.rules.projector.recovery import recover
from server.scenarios import read_file, run
from server.scenarios.schema import Seat
from server.scenarios.setup import starting_state
from tests.server.rules.playing import WildGame, deck_of, of_kind

SCENARIOS = Path(__file__).parents[3] / "scenarios"
# These name a player who has left, without their having done anything.
LOOSE_ENDS = ("blockers_declared", "shortcut_ended")


def moments(scenario):
    """The log up to each decision that is asked in the middle of something, at a table with two more players."""
    bystander = type(next(iter(scenario.players.values())))()
    batches = run(scenario._replace(players=scenario.players | {"Yan": bystander, "Zoe": bystander})).batches
    for length, batch in enumerate(batches, 1):
        if isinstance(batch[-1], ev.DecisionOpened) and batch[-1].decision.kind != "priority":
            yield batch[-1].decision, list(chain.from_iterable(batches[:length]))


def concede_and_play_on(log, seat, decisions=8):
    projector, bot = recover(CATALOGUE, NoChance(), log)[0], RandomBot(len(log))
    state = projector.state
    log = log + projector.concede(seat)
    assert state.over or state.players[seat].left
    for _ in range(decisions):
        if state.over:
            break
        assert not [each for each in state.objects.values() if each.owner == seat]
        if (decision := state.decision) is None:
            log += projector.proceed()
            continue
        assert decision.seat != seat
        assert prompt(state, decision) and all(label(state, decision, each) for each in decision.options)
        projector.check_answer(decision.seat, decision.id, decision.default)
        if decision.kind != "priority":
            assert recover(CATALOGUE, NoChance(), log)[0].state == state
        try:
            log += projector.answer(decision.seat, decision.id, bot.choose(state, decision) or decision.default)
        except Refused:
            log += projector.answer(decision.seat, decision.id, decision.default)
    assert fold(log) == state
    after = log[log.index(ev.PlayerLeft(seat)) + 1 :] if state.players[seat].left else []
    strays = [each for each in after if getattr(each, "seat", None) == seat and each.type not in LOOSE_ENDS]
    assert not strays, strays


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["rules", "named-cards", "compiled"])
def test_anyone_can_concede_at_each_kind_of_decision_of_the_scenarios(folder):
    tried = set()
    for path in sorted((SCENARIOS / folder).rglob("*.yaml")):
        for scenario in read_file(path, NO_CARDS)[::4]:
            for decision, log in moments(scenario):
                kind = decision.kind, decision.cancellable, frozenset(each.action for each in decision.options)
                if kind not in tried:
                    tried.add(kind)
                    for player in fold(log).players[:2]:
                        if player.playing:
                            concede_and_play_on(log, player.seat)
    assert len(tried) > 5


def test_a_spell_that_a_concession_interrupts_is_taken_back_unseen_and_can_be_cast_again():
    players = {"A": Seat(battlefield=["Mountain"], hand=["Shock"]), "B": Seat(), "C": Seat()}
    state = starting_state(players, "")
    projector = Projector(CATALOGUE, NoChance(), state)
    projector.proceed()
    (cast,) = [each.id for each in state.decision.options if each.action == "cast"]
    projector.answer(0, state.decision.id, [cast])
    events = projector.concede(1)
    assert not of_kind(events, ev.ZoneChanged) + of_kind(events, ev.Tapped) + of_kind(events, ev.PriorityPassed)
    projector.answer(0, state.decision.id, [cast])
    assert [each.id for each in state.decision.options] == ["seat0", "seat2"]
    assert of_kind(projector.answer(0, state.decision.id, ["seat2"]), ev.SpellCast)


@pytest.mark.parametrize("kind", ["starting_player", "mulligan", "choose"])
@pytest.mark.parametrize("offset", [0, 1, 2])
def test_a_player_who_concedes_before_the_first_turn_is_gone_at_once(kind, offset):
    game = WildGame(1, [deck_of({"Forest": 40})] * 3, tame=True)
    batches = game.batches()
    while game.state.decision is None:
        next(batches)
    projector, state, log = game.projector, game.state, game.log
    while (decision := state.decision).kind != kind:
        log += projector.answer(decision.seat, decision.id, [decision.options[-1].id])
    seat = (decision.seat + offset) % 3
    log += projector.concede(seat)
    assert state.players[seat].left
    # 800.4h
    assert state.decision.seat == (decision.seat if offset else (seat + 1) % 3) or kind == "choose"
    while state.turn == 0:
        assert (seat,) not in [each.objects for each in state.decision.options]
        log += projector.answer(state.decision.seat, state.decision.id, state.decision.default)
    assert state.active != seat
    assert len(of_kind(log, ev.PlayerLost)) == 1
    assert game.recovered(log)[0].state == state
