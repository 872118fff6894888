"""What it costs to step, copy and redeal a `Simulation`, at every decision of greedy games among the starter decks."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Final, TypeVar

from benchmarks.harness.decks import STARTER_PAIRINGS
from benchmarks.harness.figures import Bound, Figure, ratio
from benchmarks.harness.sizes import Sizes
from server.bots import GreedyBot
from server.simulation import Simulation

T = TypeVar("T")

TARGET: Final = Bound("at most", 1)


def run(sizes: Sizes) -> Iterator[Figure]:
    rounds = [_milliseconds(sizes.crowded_games) for _ in range(sizes.rounds)]
    figures = {what: Figure(f"{what}, CPU milliseconds", [each[what] for each in rounds]) for what in rounds[0]}
    yield from figures.values()
    yield ratio("a copy to a step", figures["a copy"], figures["a step"], TARGET)


def _milliseconds(games: int) -> dict[str, float]:
    spent: dict[str, float] = {}
    times: Counter[str] = Counter()

    def timed(what: str, work: Callable[[], T]) -> T:
        began = time.process_time()
        result = work()
        spent[what], times[what] = spent.get(what, 0) + time.process_time() - began, times[what] + 1
        return result

    for number in range(games):
        decks, bot = STARTER_PAIRINGS[5 * number % len(STARTER_PAIRINGS) - 1], GreedyBot()
        # A step is timed in a game that is never copied.
        game, plain = Simulation(decks, number), Simulation(decks, number)
        while decision := game.decision:
            choice = bot.choose(game.state, decision)
            try:
                timed("a step", partial(plain.answer, choice))
            except ValueError:
                plain.answer(choice := decision.default)
            twin = timed("a copy", game.copy)
            timed("a copy's first use", partial(twin.__getattribute__, "state"))
            timed("a deal", partial(game.redeal, decision.seat, decision.id))
            timed("a view", partial(game.view, decision.seat))
            game.answer(choice)
    return {what: 1000 * seconds / times[what] for what, seconds in spent.items()}
