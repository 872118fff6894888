"""What holds in every game, checked at every batch of seeded random games over the whole pool."""

import os
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from events import CASTER, PUBLIC, Audience, GameState, fold
from events import vocabulary as ev
from events.batches import Chain
from events.state import Memory
from events.views import EVENT_CASTER, view_all, view_state
from replays.telling.chronicle import chronicle
from server.judging.verifying import verify
from server.rules.projector.recovery import feed
from tests.replays.recording import Recording
from tests.server.rules.playing import WildGame, deck_of, since_anchor

pytestmark = pytest.mark.slow

# For a longer run: REBOUND_TEST_GAMES=500 pytest tests/server/rules
GAMES = int(os.environ.get("REBOUND_TEST_GAMES", 12))


@pytest.mark.parametrize("seed", range(3 * GAMES))
def test_the_decoded_log_folds_to_the_live_state_and_cards_are_conserved(seed):
    game, folded = WildGame(seed), GameState()
    chain = Chain("game", game.secret)
    for batch in game.batches():
        decoded = chain.seal(batch, 0).open().events
        assert list(decoded) == batch
        assert fold(decoded, folded) == game.state
        assert_cards_conserved(game)
    assert game.state.over
    assert isinstance(game.log[-1], ev.GameEnded)


def assert_cards_conserved(game):
    state = game.state
    zones = [state.battlefield, state.stack, state.exile, state.command]
    zones += [zone for player in state.players for zone in (player.library, player.hand, player.graveyard)]
    assert sorted(each for zone in zones for each in zone) == sorted(state.objects)
    cards = Counter((each.owner, each.card) for each in state.objects.values() if each.kind == "card")
    playing = [player for player in state.players if not player.left]
    assert cards == {(player.seat, entry.name): entry.count for player in playing for entry in player.deck}
    assert all((p.hand_size, p.library_size) == (len(p.hand), len(p.library)) for p in state.players)


@pytest.mark.parametrize("seed", range(1000, 1000 + GAMES))
def test_a_game_resumed_at_any_decision_goes_on_identically_and_takes_its_default(seed):
    game, anchor, folded_to, resumed = WildGame(seed), GameState(), 0, None
    for batch in game.batches(turns=24):
        if resumed is not None:
            assert again(resumed, batch) == batch
        if since_anchor(game.log) == 0 or game.state.over:
            continue
        fold(game.log[folded_to : since_anchor(game.log)], anchor)
        folded_to = since_anchor(game.log)
        # The snapshot stands in for the long beginning of the log, which the next test recovers from.
        log = [ev.StateSet(anchor, "test"), *game.log[folded_to:]]
        resumed, new_events = game.recovered(log)
        assert (new_events, resumed.state) == ([], game.state)
        if (decision := game.state.decision) is not None and decision.kind != "priority" and not game.state.on_hold:
            assert game.recovered(log)[0].answer(decision.seat, decision.id, decision.default)


def again(projector, batch):
    events = []
    while len(events) < len(batch):
        first = batch[len(events)]
        events += (
            projector.rewind(first.state, first.seq)
            if isinstance(first, ev.StateSet)
            else feed(projector, first) or [None]
        )
    return events


@pytest.mark.parametrize("seed", range(4000, 4000 + GAMES))
def test_every_game_verifies_and_can_be_told(seed):
    game = WildGame(seed).play()
    recording = Recording([batch.events for batch in game.history], secret=game.secret)
    verdict = verify(recording.file(), game.catalogue)
    assert (verdict.ok, verdict.complete) == (True, True), verdict.findings
    assert chronicle(recording.replay(), len(game.history))


@pytest.mark.parametrize("seed", range(2000, 2000 + GAMES))
def test_a_game_recovered_from_its_whole_log_again_and_again_is_the_same_game(seed):
    straight, interrupted = WildGame(seed).play(), WildGame(seed)
    for place, _ in enumerate(interrupted.batches()):
        if place % 61 == seed % 61 or place < 3:
            interrupted.projector, new_events = interrupted.recovered()
            assert new_events == []
            for seat, deck in enumerate(interrupted.decks):
                interrupted.projector.hold_deck(seat, deck)
    assert interrupted.log == straight.log


@pytest.mark.parametrize("seed", range(3000, 3000 + GAMES))
def test_each_audience_folds_its_own_events_to_its_view_of_the_state(seed):
    game = WildGame(seed)
    views = {audience: GameState() for audience in (PUBLIC, CASTER, EVENT_CASTER, *map(Audience.of_seat, (0, 1)))}
    for place, batch in enumerate(game.batches()):
        for audience, view in views.items():
            fold(view_all(batch, audience), view)
            if place % 10 == 0 or game.state.over:
                assert replace(view, memory=Memory()) == view_state(game.state, audience)


def test_a_client_that_only_ever_answers_the_default_finishes_a_game():
    game = WildGame(1, auto_pass=False, tame=True)
    game._choice = lambda decision: decision.default
    assert game.play().state.over


def test_the_state_grows_with_the_board_and_not_with_the_length_of_the_game():
    game, sizes = (
        WildGame(
            5, [deck_of({"Island": 100, "Twisted Image": 30, "Wall of Blossoms": 4, "Forest": 20})] * 2, tame=True
        ),
        {},
    )
    for _ in game.batches():
        sizes[game.state.turn] = len(msgspec.msgpack.encode(game.state))
    assert max(sizes) > 150
    assert max(sizes.values()) < 1.5 * sizes[min(turn for turn in sizes if turn > 10)]
