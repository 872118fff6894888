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

    def toss(self, state: GameState, faces: Sequence[int], earlier: int) -> tuple[int, ...]:
        """The face of a coin or die that comes up is the first. `earlier` ones were tossed together with this."""
        return self.order(state, faces)


class NoChance(Chance):
    """For scenarios: a shuffle keeps the order, and a pick takes the first."""

    def __init__(self) -> None:
        super().__init__(b"")

    def order(self, state: GameState, items: Sequence[int]) -> tuple[int, ...]:
        return tuple(items)

    def toss(self, state: GameState, faces: Sequence[int], earlier: int) -> tuple[int, ...]:
        up = min(next(iter(state.memory.scripted[earlier:]), 1), faces[-1])
        return up, *(each for each in faces if each != up)
