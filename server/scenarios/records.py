"""A scenario's game as a story, or as a replay file."""

import time
from collections.abc import Iterator
from itertools import chain
from typing import Final

from events.batches import Chain
from events.fairness import commitment_to
from events.projections import apply
from events.signing import SigningKey
from events.state import GameState
from replays.telling.story import tell
from replays.writing import record_lines
from server.scenarios.running import Outcome

GAME_PREFIX: Final = "scenario-"


def story(outcome: Outcome) -> Iterator[str]:
    state = GameState()
    for event in chain.from_iterable(outcome.batches):
        if (line := tell(state, event)) is not None:
            yield line
        apply(state, event)


def replay_lines(outcome: Outcome, key: SigningKey | None) -> Iterator[bytes]:
    game = f"{GAME_PREFIX}{commitment_to(outcome.secret)[:12]}"
    sealer, now = Chain(game, outcome.secret), time.time_ns() // 1_000_000
    sealed = [sealer.seal(batch, now) for batch in outcome.batches]
    return record_lines(game, sealed, outcome.secret, key)
