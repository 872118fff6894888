"""The server's CPU for an event of a game that is ten times as long: while it is played, and when it is loaded."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Final

from benchmarks.harness.decks import OGRE_MIRROR, OGRES
from benchmarks.harness.figures import Figure
from benchmarks.harness.load import Crowd, drive
from benchmarks.harness.processes import Process, new_log, rebound
from benchmarks.harness.recording import Recording, staged
from benchmarks.harness.scaling import at_both_scales
from benchmarks.harness.sizes import Sizes
from benchmarks.harness.stocking import Stored, stock
from benchmarks.stored_games import seconds_to_resume
from events.log import GameFilter, all_batches, open_store
from server.scenarios.references import expand
from server.scenarios.schema import Seat

_GAMES_AT_ONCE: Final = 3
_ENDLESS_LIFE: Final = 1_000_000


def run(sizes: Sizes) -> Iterator[Figure]:
    with ExitStack() as stack:
        logs: dict[int, Path] = {}

        def label(scale: int) -> str:
            return f"games of {scale * sizes.usual_turns} turns"

        def playing(scale: int) -> float:
            log = logs[scale] = stack.enter_context(new_log())
            games = stock(log, [_start(scale, seed) for seed in range(_GAMES_AT_ONCE * 10 // scale)])
            with rebound(log) as server:
                return 1e6 * drive(_seconds_to_play(server, games, scale * sizes.usual_turns)) / _contents(log)[1]

        def loading(scale: int) -> float:
            games, events = _contents(logs[scale])
            return 1e6 * seconds_to_resume(logs[scale], games) / events

        yield from at_both_scales(sizes.rounds, "µs an event played", label, playing)
        yield from at_both_scales(sizes.rounds, "µs an event loaded", label, loading)


def _start(scale: int, seed: int) -> Recording:
    """That many copies of the deck, and too much life to lose."""
    random, players = Random(seed), {}
    for name in "AB":
        cards = list(expand(OGRES.splitlines())) * scale
        random.shuffle(cards)
        players[name] = Seat(life=_ENDLESS_LIFE, plains=0, hand=cards[:7], library=cards[7:])
    return staged(players)


async def _seconds_to_play(server: Process, games: Sequence[Stored], turns: int) -> float:
    crowd = Crowd([server], OGRE_MIRROR)
    waiting = list(await asyncio.gather(*map(crowd.resume, games)))

    async def play_one_after_another() -> None:
        while waiting:
            match = waiting.pop()
            while match.turns < turns:
                await match.answer()
            match.close()

    before = server.cpu_seconds()
    await asyncio.gather(*(play_one_after_another() for _ in range(_GAMES_AT_ONCE)))
    return server.cpu_seconds() - before


def _contents(log: Path) -> tuple[list[Stored], int]:
    """Its games, and the number of their events."""
    with open_store(log, "read") as store:
        games = [Stored(each.game, each.seq) for each in store.games(GameFilter())]
        return games, sum(len(batch.open().events) for each in games for batch in all_batches(store, each.game))
