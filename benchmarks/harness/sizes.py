from dataclasses import dataclass
from signal import SIGKILL, SIGSTOP, SIGTERM, Signals
from typing import Final


@dataclass(frozen=True)
class Sizes:
    """How much work the benchmarks do. The defaults are those that the targets and bounds are set for."""

    rounds: int = 3
    seconds: float = 3
    install_peers: bool = True
    games_at_once: int = 100
    recorded_games: int = 32
    batches_a_game: int = 100
    spectators: int = 1000
    live_games: int = 2000
    seconds_to_think: float = 4
    live_seconds: float = 60
    bot_tables: int = 100
    usual_turns: int = 25
    usual_stored_games: int = 200
    resumed_games: int = 100
    crowded_games: int = 4
    games_of_a_lost_node: int = 500
    entrants: int = 1000
    real_games: int = 12
    heaviness: float = 1
    signals: tuple[Signals, ...] = (SIGTERM, SIGKILL, SIGSTOP)


FULL: Final = Sizes()
TINY: Final = Sizes(
    rounds=1,
    seconds=0.3,
    install_peers=False,
    games_at_once=2,
    recorded_games=2,
    batches_a_game=8,
    spectators=3,
    live_games=4,
    seconds_to_think=0.05,
    live_seconds=0.3,
    bot_tables=1,
    usual_turns=2,
    usual_stored_games=2,
    resumed_games=2,
    crowded_games=1,
    games_of_a_lost_node=2,
    entrants=21,
    real_games=1,
    heaviness=0.01,
    signals=(SIGTERM,),
)
