"""`python -m benchmarks.search_bot LISTS`: the search bot against the greedy one, in mirrors of ten real lists.

It needs imported cards and half an hour, so `make bench` leaves it out.
"""

import argparse
import json
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import ClassVar, Final

from benchmarks.harness.figures import Bound, Figure
from events import Decision, GameState
from server.bots import GreedyBot, SearchBot
from server.cards import CATALOGUE
from server.cards.decklists import DeckReport, check_deck
from server.simulation import Entrant, SimulatedGame

TARGET: Final = Bound("at least", 0.65)
_LISTS: Final = 10


class _Timed(SearchBot):
    seconds: ClassVar[list[float]] = []

    def choose(self, view: GameState, decision: Decision) -> Sequence[str] | None:
        began = time.process_time()
        choice = super().choose(view, decision)
        self.seconds.append(time.process_time() - began)
        return choice


def different_lists(file: Path) -> Iterator[DeckReport]:
    """Those that can be played, and share no more than half their names with an earlier one."""
    taken: list[set[str]] = []
    for line in file.read_text(encoding="utf-8").splitlines():
        cards = json.loads(line)["mainboard"]
        names = {each["name"] for each in cards}
        if all(2 * len(names & other) <= len(names) for other in taken):
            report = check_deck("".join(f"{each['count']} {each['name']}\n" for each in cards), "freeform")
            if not report.problems:
                taken.append(names)
                yield report


def wins(decks: Sequence[DeckReport], games: int, seed: int) -> Iterator[bool]:
    """The lists take turns, and the bots change seats each time round."""
    for number in range(games):
        deck, seat = decks[number % len(decks)].main, number // len(decks) % 2
        entrants = [Entrant(deck, _Timed if each == seat else GreedyBot) for each in range(2)]
        game = SimulatedGame(CATALOGUE, entrants, seed, number)
        for _ in game.batches():
            pass
        yield game.state.winners == (seat,)


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.search_bot")
    parser.add_argument("lists", type=Path, help='JSON lines, each with a "mainboard" of "count" and "name"')
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    decks = list(islice(different_lists(given.lists), _LISTS))
    if len(decks) < _LISTS or given.games < 1:
        parser.error(
            f"it takes at least one game, and {_LISTS} different lists that can be played. Found {len(decks)}."
        )
    won = 0
    for played, result in enumerate(wins(decks, given.games, given.seed), 1):
        won += result
        mean = sum(_Timed.seconds) / len(_Timed.seconds)
        print(
            f"{won} of {played} won, at {mean:.3f} CPU-seconds a decision, and {max(_Timed.seconds):.1f} at most",
            flush=True,
        )
    share = Figure("share of games that the search bot wins", [won / given.games], TARGET)
    print(share)
    return 0 if share.holds else 1


if __name__ == "__main__":
    sys.exit(main())
