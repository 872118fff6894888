"""What an answer costs the server late in a Commander game of four, beside one in a Pauper game."""

import asyncio
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from statistics import quantiles
from typing import Final, NamedTuple

from benchmarks.harness.figures import Bound, Figure, NotMeasured, interleaved, ratio
from benchmarks.harness.load import drive
from benchmarks.harness.match import Match
from benchmarks.harness.processes import Process, new_log, rebound
from benchmarks.harness.real_decks import decklists, playable, real_cards
from benchmarks.harness.recording import Recording
from benchmarks.harness.sizes import Sizes
from benchmarks.harness.stocking import Stored, stock
from events import vocabulary as ev
from server.bots import BOTS
from server.cards import CATALOGUE
from server.simulation import Entrant, SimulatedGame

TO_PAUPER: Final = Bound("at most", 3)
P99_MILLISECONDS: Final = Bound("under", 50)
_LATE_TURN: Final = 30


class _Game(NamedTuple):
    """The server is given its `start`, and players then repeat the bots' `answers`, by decision."""

    start: Recording
    answers: dict[int, tuple[str, ...]]


def run(sizes: Sizes) -> Iterator[Figure]:
    try:
        with real_cards():
            pods = _games("commander", 4, _LATE_TURN, sizes.real_games)
            duels = _games("pauper", 2, 1, sizes.real_games)
    except NotMeasured as reason:
        yield Figure("Commander to Pauper", [], TO_PAUPER, str(reason))
        return
    waits: list[float] = []
    late, pauper = interleaved(
        sizes.rounds,
        {
            f"Commander from turn {_LATE_TURN}, µs of the server's CPU an answer": lambda: _cost(pods, waits),
            "Pauper": lambda: _cost(duels, []),
        },
    )
    yield from (late, pauper, ratio("Commander to Pauper", late, pauper, TO_PAUPER))
    slowest = 1000 * quantiles(waits, n=100, method="inclusive")[-1]
    yield Figure("ms from answer to batch in Commander, p99", [slowest], P99_MILLISECONDS)


def _games(format: str, seats: int, turn: int, count: int) -> list[_Game]:
    lists = sorted(decklists(format).items())
    games = (_played(format, dict(Random(seed).sample(lists, len(lists))), seats, turn, seed) for seed in range(1000))
    return list(islice(filter(None, games), count))


def _played(format: str, lists: dict[str, str], seats: int, turn: int, seed: int) -> _Game | None:
    """None if it ends before that turn."""
    entrants = [Entrant(deck.report.main, BOTS["greedy"]) for deck in islice(playable(format, lists), seats)]
    game, before, answers = SimulatedGame(CATALOGUE, entrants, seed, format=format), [], {}
    late = False
    for batch in game.batches():
        if not late:
            before.append(batch)
            late = game.state.turn >= turn and game.state.decision is not None
        elif isinstance(answer := batch[0], ev.DecisionAnswered) and not answer.cancelled:
            answers[answer.id] = answer.choice
    return _Game(Recording(game.secret, before), answers) if answers else None


def _cost(games: Sequence[_Game], waits: list[float]) -> float:
    with new_log() as log:
        stored = stock(log, [each.start for each in games])
        with rebound(log) as server:
            return 1e6 * drive(_seconds_an_answer(server, games, stored, waits))


async def _seconds_an_answer(
    server: Process, games: Sequence[_Game], stored: Sequence[Stored], waits: list[float]
) -> float:
    """One game at a time, so that a wait is that of its own batch."""
    resuming = (
        Match.resume([server.port] * each.start.table.seats, at, 0) for each, at in zip(games, stored, strict=True)
    )
    matches, before, known = await asyncio.gather(*resuming), server.cpu_seconds(), len(waits)
    for match, game in zip(matches, games, strict=True):
        while not match.over:
            waits.append(await match.answer_as(game.answers))
        match.close()
    return (server.cpu_seconds() - before) / (len(waits) - known)
