"""One game of a run of `rebound simulate`, played in whichever process."""

import time
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

from events import Event
from events.batches import Chain
from events.signing import SigningKey
from replays.writing import record_lines
from server.cards import CATALOGUE
from server.simulation.bot_games import Entrant, IllegalAnswer, SimulatedGame

# The virtual clock moves this many milliseconds with each batch.
_TICK: Final = 1000


class Run(NamedTuple):
    """With the file of a signing `key`, each game's record is made."""

    entrants: Sequence[Entrant]
    seed: int
    format: str
    key: Path | None = None


class Played(NamedTuple):
    """`winners` is None for a game that an `error` stopped."""

    name: str
    winners: tuple[int, ...] | None
    turns: int
    decisions: int
    events: int
    cpu_seconds: float
    illegal: Sequence[IllegalAnswer]
    error: str
    traceback: str
    record: bytes


def play(run: Run, number: int) -> Played:
    game = SimulatedGame(CATALOGUE, run.entrants, run.seed, number, format=run.format)
    kept, events, error, trace = [], 0, "", ""
    started = time.process_time()
    try:
        for batch in game.batches():
            events += len(batch)
            if run.key is not None:
                kept.append(batch)
    except Exception as fault:
        # A fault in one game, or in a bot, must not lose the rest of the run.
        error, trace = f"{type(fault).__name__}: {fault}", "".join(traceback.format_tb(fault.__traceback__))
    seconds, state = time.process_time() - started, game.state
    winners = state.winners if state.over else None
    record = _record(game, kept, run.key) if kept and run.key else b""
    return Played(
        game.name, winners, state.turn, state.memory.decisions, events, seconds, game.illegal, error, trace, record
    )


def _record(game: SimulatedGame, batches: list[list[Event]], key: Path) -> bytes:
    chain = Chain(game.name, game.secret)
    sealed = [chain.seal(batch, place * _TICK) for place, batch in enumerate(batches)]
    return b"".join(record_lines(game.name, sealed, game.secret, SigningKey.load_or_create(key)))
