import json
import os
import subprocess
import sys
from itertools import islice, product

import pytest

from events import vocabulary as ev
from events.values import DeckEntry, OracleCard, OracleFace
from server.bots import Bot, GreedyBot, RandomBot
from server.cards import CATALOGUE
from server.cards.decklists import check_deck
from server.cards.starters import STARTERS
from server.simulation import Entrant, SimulatedGame

DECKS = [check_deck(text, "freeform").main for text in STARTERS.values()]


def played(*entrants, number=0):
    game = SimulatedGame(CATALOGUE, entrants, seed=1, number=number)
    return game.state, [event for batch in game.batches() for event in batch]


def test_greedy_beats_random_in_nine_games_of_ten():
    pairings = list(product(DECKS, DECKS)) * 3
    results = [played(Entrant(a, GreedyBot), Entrant(b, RandomBot), number=n) for n, (a, b) in enumerate(pairings)]
    assert sum(state.winners == (0,) for state, _ in results) >= 0.9 * len(pairings)


def test_greedy_casts_its_rebounds_again_and_aims_them_at_the_right_side():
    deck = check_deck("14 Mountain\n10 Plains\n8 Staggershock\n8 Artful Maneuver\n10 Gray Ogre", "freeform").main
    controllers, aimed = {0: 0, 1: 1}, set()
    for event in (event for number in range(5) for event in played(*[Entrant(deck, GreedyBot)] * 2, number=number)[1]):
        if isinstance(event, ev.ZoneChanged):
            controllers[event.new_object] = event.owner
        if isinstance(event, ev.SpellCast) and event.choices.targets:
            own = controllers[event.choices.targets[0][0]] == event.casting.seat
            aimed.add((event.card, event.casting.zone, own))
    zones = ("hand", "exile")
    assert aimed == {("Staggershock", zone, False) for zone in zones} | {("Artful Maneuver", z, True) for z in zones}


def test_greedy_does_not_cast_a_second_copy_of_its_legend():
    deck = check_deck("20 Island\n20 Talrand, Sky Summoner", "freeform").main
    _, events = played(Entrant(deck, GreedyBot), Entrant(deck, Bot))
    assert sum(isinstance(event, ev.SpellCast) for event in events) == 1


def test_a_bot_sees_only_its_own_seat_s_view():
    looks = []

    class Nosy(GreedyBot):
        def choose(self, view, decision):
            hidden = {(each.zone, each.owner) for each in view.objects.values() if each.zone in ("hand", "library")}
            looks.append(hidden <= {("hand", decision.seat)} and not view.players[1 - decision.seat].deck)
            return super().choose(view, decision)

    played(Entrant(DECKS[0], Nosy), Entrant(DECKS[1], Nosy))
    assert len(looks) > 50
    assert all(looks)


def test_an_illegal_answer_is_replaced_by_the_default():
    class Wrong(Bot):
        def choose(self, view, decision):
            return ["nonsense"] if decision.id % 2 else None

    assert played(Entrant(DECKS[0], Wrong), Entrant(DECKS[1], Bot))[0].over


@pytest.fixture
def simulate(tmp_path):
    def run(*arguments, hash_seed="0"):
        environment = {**os.environ, "REBOUND_HOME": str(tmp_path / "home"), "PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-m", "server", "simulate", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    return run


def test_the_same_seed_gives_the_same_replays_in_any_process(simulate, tmp_path):
    def replays(folder, seed, hash_seed):
        bots = ["--bot", "greedy", "--bot", "random"] * 2
        done = simulate(
            *STARTERS, *bots, "--games", "2", "--seed", seed, "--out", folder, "--json", hash_seed=hash_seed
        )
        totals = json.loads(done.stdout)
        assert (done.returncode, totals["games"], sum(totals["wins"]), totals["errors"]) == (0, 2, 2, 0)
        files = [path.read_bytes() for path in sorted((tmp_path / folder).iterdir())]
        assert totals["events"] == sum(len(json.loads(line)["events"]) for f in files for line in f.splitlines()[1:])
        return files

    first = replays("a", "5", "1")
    assert first == replays("b", "5", "2")
    assert first != replays("c", "6", "1")


def test_a_bot_of_one_s_own_is_loaded_and_its_faults_are_counted(simulate, tmp_path):
    source = "from server.bots import Bot\nclass Faulty(Bot):\n    def choose(self, view, decision):\n        1 / 0\n"
    (tmp_path / "mine.py").write_text(source)
    done = simulate("encore", "encore", "--bot", "mine:Faulty", "--games", "2", "--json")
    assert (done.returncode, json.loads(done.stdout)["errors"]) == (1, 2)
    assert "ZeroDivisionError" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["encore"], "2 to 6 decks"),
        (["encore", "missing.txt"], "neither a file nor a starter deck"),
        (["encore", "typo.txt"], 'line 2: no supported card is named "Stagershock"'),
        (["encore", "encore", "--bot", "clever"], "module:Class"),
        (["encore", "encore", "--bot", "json:loads"], "not a subclass"),
        (["encore", "encore", "encore", "--bot", "greedy", "--bot", "random"], "once for each of the 3 seats"),
    ],
)
def test_unusable_input_is_named(simulate, tmp_path, arguments, message):
    (tmp_path / "typo.txt").write_text("40 Mountain\n4 Stagershock\n")
    done = simulate(*arguments)
    assert done.returncode == 2
    assert message in done.stderr


def test_the_random_bot_stops_using_a_free_ability():
    free = OracleFace("Idle Crab", "Creature — Crab", "{0}", "{0}: Untap this creature.", "", "1", "1")
    deck = [DeckEntry(free.name, 40, OracleCard(free.name, (free,)))]
    game = SimulatedGame(CATALOGUE, [Entrant(deck, RandomBot)] * 2, seed=1)
    assert any(game.state.turn == 3 for _ in islice(game.batches(), 10_000))
