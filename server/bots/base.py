from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar

from events import Decision, GameState

if TYPE_CHECKING:
    from server.lookahead.simulation import Simulation


def bot_name(kind: str, seat: int) -> str:
    return f"{kind.capitalize()} bot {seat + 1}"


class Bot:
    """Plays one seat of one game. A subclass overrides `choose`.

    A bot that never looks at the board can set `reads_view` to False, and may then be given an empty state.
    One that `looks_ahead` can call `self.redeal(seed)` in `choose`, for a guess at the whole game, where its host has
    the game. One that `guesses` is not blamed for options that the rules refuse only in combination.
    """

    reads_view: ClassVar[bool] = True
    looks_ahead: ClassVar[bool] = False
    guesses: ClassVar[bool] = False
    redeal: "Callable[[int], Simulation] | None" = None

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: GameState, decision: Decision) -> Sequence[str] | None:
        """Gives option ids, or None to cancel a decision that is `cancellable`.

        `view` is what the seat has seen, and must not be changed. An illegal answer is replaced by the default.
        """
        return ["accept"] if decision.kind == "consent" else decision.default
