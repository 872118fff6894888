"""Games that are played beforehand, for a benchmark to store or to start from."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from benchmarks.harness.decks import STARTER_PAIRINGS
from events import Event
from events import vocabulary as ev
from events.fairness import commitment_to
from events.values import OracleCard
from server.bots.random_bot import RandomBot
from server.cards import CATALOGUE
from server.cards.decklists import check_deck
from server.scenarios.cards import ScenarioCards
from server.scenarios.schema import Seat
from server.scenarios.setup import starting_state, table_opened
from server.simulation import Entrant, SimulatedGame


class Recording(NamedTuple):
    secret: bytes
    batches: list[list[Event]]

    @property
    def table(self) -> ev.TableOpened:
        opened = self.batches[0][0]
        assert isinstance(opened, ev.TableOpened)
        return opened

    def first(self, count: int) -> "Recording":
        return Recording(self.secret, self.batches[:count])

    def part(self, share: float) -> "Recording":
        """From the game's start, at 0, to its last decision, just short of 1."""
        until_it_starts = 3
        return self.first(until_it_starts + int(share * (len(self.batches) - until_it_starts)))


@cache
def starter_games(count: int) -> list[Recording]:
    """Whole random games, which go round the pairings of the starter decks."""
    recordings = []
    for number in range(count):
        decks = STARTER_PAIRINGS[number % len(STARTER_PAIRINGS)]
        entrants = [Entrant(check_deck(deck, "freeform").main, RandomBot) for deck in decks]
        game = SimulatedGame(CATALOGUE, entrants, seed=1, number=number)
        recordings.append(Recording(game.secret, list(game.batches())))
    return recordings


def staged(players: Mapping[str, Seat], invented: Iterable[OracleCard] = ()) -> Recording:
    """A game that starts from a board, as a scenario does, but passes automatically, as a table does."""
    secret = hashlib.sha256(b"staged").digest()
    commitment = commitment_to(secret)
    state = starting_state(players, commitment, ScenarioCards(invented))
    state.auto_pass = True
    return Recording(secret, [[table_opened(len(players), commitment)], [ev.StateSet(state, "scenario")]])
