"""No sequence of changes by hand can crash a game, leak a card or break its fold."""

import os
import re
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from events import CASTER, PUBLIC, Audience, GameState, fold
from events import vocabulary as ev
from events.batches import Chain
from events.state import Memory
from events.values import HIDDEN_ZONES
from events.views import view_all, view_state
from replays.telling.card_history import card_histories
from replays.telling.chronicle import chronicle
from server.cards import CATALOGUE
from server.judging.verifying import verify
from server.rules.projector.projector import Refused
from tests.replays.recording import SECRET, Recording
from tests.server.rules.by_hand.meddling import Meddling

# For a longer run: REBOUND_TEST_GAMES=500 pytest -m "" tests/server/rules/by_hand
GAMES = int(os.environ.get("REBOUND_TEST_GAMES", 24))
AUDIENCES = (PUBLIC, CASTER, Audience.of_seat(0), Audience.of_seat(1))
SHOWING = ("draw", "mill", "scry", "surveil", "discard", "search", "reveal", "show")


@pytest.mark.parametrize(
    ("seed", "inputs"),
    [(0, 80), (1, 80), *(pytest.param(seed, 400, marks=pytest.mark.slow) for seed in range(2, GAMES))],
)
def test_any_changes_leave_a_game_that_folds_recovers_verifies_and_keeps_its_secrets(seed, inputs):
    game, chain = Meddling(seed), Chain("game", SECRET)
    opening = [event for batch in game.batches for event in batch]
    folded, views = fold(opening, GameState()), {each: fold(view_all(opening, each)) for each in AUDIENCES}
    cards = cards_in(game.state)
    for number in range(inputs):
        if game.state.over:
            break
        try:
            batch = game.step()
        except Refused as refusal:
            assert game.state == folded
            assert game.state.terms.judged or not names_a_library_card(folded, str(refusal))
            continue
        assert_shows_only_what_it_says(folded, batch)
        assert fold(chain.seal(batch, 0).open().events, folded) == game.state
        assert cards_in(game.state) == {key: n for key, n in cards.items() if not game.state.players[key[0]].left}
        for audience, view in views.items():
            fold(view_all(batch, audience), view)
            assert number % 10 or replace(view, memory=Memory()) == view_state(game.state, audience)
        if number % 25 == 0:
            game.rules, news = game.recovered()
            assert (news, game.state) == ([], folded)
    recording = Recording(game.batches)
    verdict = verify(recording.file(), CATALOGUE)
    assert verdict.findings["rules"].status == "passed", verdict.findings["rules"]
    made = sum(isinstance(each, ev.CorrectionMade | ev.ActedByHand) for each in recording.events())
    assert 0 < made == sum(each.kind in ("correction", "action") for each in verdict.by_hand.deeds)
    assert chronicle(recording.replay(), len(game.batches))
    assert card_histories(recording.replay(), "Juggler")[1]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_defaults_finish_the_game_from_wherever_the_changes_left_it(seed):
    rules = Meddling(seed).play(200).rules
    if rules.state.on_hold:
        rules.note(ev.GameResumed())
    while not rules.state.over:
        asked = rules.state.decision
        assert rules.proceed() if asked is None else rules.answer(asked.seat, asked.id, asked.default)
        assert rules.state.turn < 500


def cards_in(state):
    everything = (*state.objects.values(), *state.phased_out.values())
    real = (each for each in everything if each.kind == "card" or each.copiable)
    return Counter((each.owner, card.card) for each in real for card in each.cards if not card.token)


def names_a_library_card(state, text):
    return any(
        each.zone == "library" and each.card.startswith("Secret") and each.card in text
        for each in state.objects.values()
    )


def assert_shows_only_what_it_says(before, batch):
    """It looks at a change's own events, which end where the rules take over."""
    hidden = {each.id: each for each in before.objects.values() if each.zone in HIDDEN_ZONES}
    for audience in (PUBLIC, Audience.of_seat(0), Audience.of_seat(1)):
        seen = view_all(batch, audience)
        changes = [
            (place, each.change)
            for place, each in enumerate(seen)
            if getattr(each, "change", None) and hasattr(each.change, "kind")
        ]
        assert not any(hidden.keys() & set(change.objects) for _, change in changes)
        for place, change in changes:
            end = next((at for at in range(place, len(seen)) if isinstance(seen[at], ev.PriorityGranted)), None)
            named = set(re.findall(r"Secret \d+\.", msgspec.json.encode(seen[place:end]).decode()))
            learnt = named & {each.card for each in hidden.values() if each.owner != audience.seat}
            happens = isinstance(seen[place], ev.CorrectionMade | ev.ActedByHand)
            is_private = change.kind in ("show", "draw", "scry", "search") or change.zone in HIDDEN_ZONES
            if not (happens and (change.kind in SHOWING or change.origin or change.hidden)):
                assert not learnt or any(isinstance(each, ev.CorrectionMade) for each in seen[place + 1 :])
            elif audience == PUBLIC and is_private:
                assert not learnt
            elif change.origin == "library" and change.kind != "search":
                assert len(learnt) <= (change.amount or 1)
