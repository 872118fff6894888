from functools import partial
from itertools import islice

import pytest

from events import vocabulary as ev
from server.bots import GreedyBot, SearchBot
from server.cards import CATALOGUE
from server.cards.decklists import check_deck
from server.cards.starters import ALL_STARTERS, COMMANDER_STARTERS
from server.simulation import Entrant, SimulatedGame
from tests.server.lookahead.test_dealing import at


def choice_of(bot, text):
    game = at(text)
    decision = game.decision
    if bot.looks_ahead:
        bot.redeal = partial(game.redeal, decision.seat)
    choice = bot.choose(game.view(decision.seat), decision)
    return [option.card or option.action for option in decision.options if option.id in choice]


UNBLOCKED = """
players:
  A: {hand: [Giant Growth], battlefield: [Forest, Grizzly Bears]}
  B: {life: %d, hand: [%s]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 1, step: declare_blockers}
"""


def test_it_finds_a_win_that_the_greedy_bot_misses():
    text = UNBLOCKED % (5, "Plains")
    assert (choice_of(SearchBot(), text), choice_of(GreedyBot(), text)) == (["Giant Growth"], ["pass"])


def test_what_the_opponent_holds_has_no_bearing_on_its_answer():
    for life in (5, 20):
        assert len({tuple(choice_of(SearchBot(3), UNBLOCKED % (life, card))) for card in ("Shock", "Nightmare")}) == 1


def test_it_does_not_cast_a_spell_that_only_hurts_it():
    text = """
cards: [{name: Folly, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You lose 6 life."}]
players: {A: {hand: [Folly]}, B: {}}
script: []
"""
    assert (choice_of(SearchBot(), text), choice_of(GreedyBot(), text)) == (["pass"], ["Folly"])


def opening(decks, format, batches):
    entrants = [Entrant(check_deck(ALL_STARTERS[deck], format).main, SearchBot) for deck in decks]
    game = SimulatedGame(CATALOGUE, entrants, seed=1, format=format)
    return [event for batch in islice(game.batches(), batches) for event in batch], game.illegal


@pytest.mark.slow
def test_a_seed_repeats_its_play(caplog):
    caplog.set_level("DEBUG", "rebound")
    events, illegal = opening(["encore", "stampede"], "freeform", 30)
    assert (events, []) == opening(["encore", "stampede"], "freeform", 30)
    assert any(isinstance(event, ev.SpellCast) for event in events)
    assert not illegal
    assert "A guessed game failed" not in caplog.text


@pytest.mark.slow
def test_it_plays_in_a_pod(caplog):
    caplog.set_level("DEBUG", "rebound")
    events, illegal = opening(list(COMMANDER_STARTERS)[:4], "commander", 40)
    assert {event.seat for event in events if isinstance(event, ev.LandPlayed)} == {0, 1, 2, 3}
    assert not illegal
    assert "A guessed game failed" not in caplog.text
