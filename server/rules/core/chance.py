"""The randomness of shuffles (701.24) and of choices made at random."""

from collections.abc import Sequence

from events.fairness import game_seed, shuffled
from events.state import GameState


class Chance:
    """The game's committed randomness."""

    def __init__(self, secret: bytes) -> None:
        self._secret = secret

    def order(self, state: GameState, items: Sequence[int]) -> tuple[int, ...]:
        seed = game_seed(self._secret, (player.entropy for player in state.players))
        return shuffled(items, seed, state.memory.random_draws)


class NoChance(Chance):
    """For scenarios: a shuffle keeps the order, and a pick takes the first."""

    def __init__(self) -> None:
        super().__init__(b"")

    def order(self, state: GameState, items: Sequence[int]) -> tuple[int, ...]:
        return tuple(items)
