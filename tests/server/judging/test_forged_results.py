"""A listed change, however broad, is no cover for a forged life total, loss or result."""

import pytest
from msgspec.structs import replace

from events import fold
from events import vocabulary as ev
from server.cards import CATALOGUE
from server.judging.audit import audit
from server.judging.audit.results import false_result
from server.judging.audit.segments import segments_of
from server.rules.versions import current_version
from tests.replays.recording import duel, play, with_version
from tests.server.rules.playing import WildGame, deck_of

BURN = "20 Mountain\n20 Lightning Bolt"
EVERYTHING = {"events": ({},)}


def ending_in(recording, kind, forge, fits=lambda event: True):
    """Its first such event gives way to those that `forge` makes of it, and that batch is its last."""
    seq, place, event = recording.find(kind, fits)
    recording.batches[seq - 1][place : place + 1] = forge(event)
    return recording.through(seq)


def status_of_last_batch(recording):
    finding = audit([each.open() for each in recording.sealed()], CATALOGUE)
    assert finding.seq == len(recording.batches)
    return finding.status


def by_damage(event):
    return event.reason == "damage"


@pytest.mark.parametrize(
    ("deck", "rule"), [({"Mountain": 9}, "704.5b"), ({"Mountain": 15, "Lightning Bolt": 45}, "704.5a")]
)
def test_every_honest_result_is_borne_out(deck, rule):
    game = WildGame(1, [deck_of(deck)] * 3, tame=True).play()
    assert rule in [event.rule for event in game.log if isinstance(event, ev.PlayerLost)]
    assert not any(map(false_result, segments_of(game.history, fold(game.log[:1]), 1)))


def test_a_broad_change_leaves_other_forgeries_open(upgrade):
    forged = ending_in(duel(), ev.Tapped, lambda event: [])
    upgrade(EVERYTHING)
    assert status_of_last_batch(forged) == "unchecked"


@pytest.mark.parametrize(
    "forge", [lambda true: [], lambda true: [replace(true, life=true.life - 1, change=true.change - 1)]]
)
def test_life_that_is_lost_must_follow_from_the_damage(forge, upgrade):
    forged = ending_in(play([BURN, BURN], last_turn=8), ev.LifeChanged, forge, by_damage)
    upgrade(EVERYTHING)
    assert status_of_last_batch(forged) == "failed"


@pytest.mark.parametrize("winners", [(), (0, 1), "the loser"])
def test_the_winner_is_the_one_who_has_not_lost(winners, upgrade):
    def forge(true):
        return [replace(true, winners=(1 - true.winners[0],) if winners == "the loser" else winners)]

    forged = ending_in(duel(), ev.GameEnded, forge)
    upgrade(EVERYTHING)
    assert status_of_last_batch(forged) == "failed"


@pytest.mark.parametrize("rule", ["104.3a", "104.3e", "704.5a", "704.5b", "704.5c", "made up"])
def test_a_loss_needs_its_cause(rule, upgrade):
    forged = ending_in(duel(), ev.Tapped, lambda event: [ev.PlayerLost(0, "lost", rule), event])
    upgrade(EVERYTHING)
    assert status_of_last_batch(forged) == "failed"


def test_a_draw_by_a_loop_needs_a_loop():
    draw = ev.GameEnded((), "a loop of mandatory actions", "104.4b")
    assert status_of_last_batch(ending_in(with_version(duel(), "1"), ev.GameEnded, lambda _: [draw])) == "failed"


def test_a_record_cannot_hold_an_event_that_its_version_lacked():
    limit = ev.LimitReached(0, "life", 5)
    assert status_of_last_batch(ending_in(with_version(duel(), "1"), ev.Tapped, lambda tap: [limit, tap])) == "failed"


def test_life_that_is_slipped_in_is_not_explained_by_the_event_after_it(upgrade):
    forged = ending_in(duel(), ev.Tapped, lambda tap: [ev.LifeChanged(0, 5, 25, "effect"), tap])
    upgrade({"events": ({"type": "tapped"},)})
    assert status_of_last_batch(forged) == "failed"


@pytest.mark.parametrize(("named", "status"), [(False, "unchecked"), (True, "failed")])
def test_a_change_may_need_its_card_to_be_named_in_the_play(named, status, upgrade):
    recording = play(["40 Mountain"] * 2, last_turn=5)
    forged = ending_in(recording, ev.TurnBegan, lambda event: [event, ev.ManaEmptied(0)], lambda event: event.turn == 2)
    upgrade({"cards": ("Mountain",), "named": named})
    assert status_of_last_batch(forged) == status


def test_a_game_of_one_version_cannot_blame_an_upgrade_for_a_lost_ability(upgrade):
    upgrade({"cards": ("Mountain", "Island")})
    lost = ev.KeysRenamed({"Mountain#activated9": "", "Island#activated9": ""})
    forged = ending_in(with_version(duel(), current_version()), ev.Tapped, lambda event: [lost])
    assert status_of_last_batch(forged) == "failed"


def test_a_win_by_an_effect_needs_a_card_that_says_so(upgrade):
    forged = ending_in(duel(), ev.GameEnded, lambda true: [replace(true, rule="104.2b")])
    upgrade(EVERYTHING)
    assert status_of_last_batch(forged) == "failed"
