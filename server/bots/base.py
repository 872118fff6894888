from collections.abc import Sequence
from typing import ClassVar

from events import Decision, GameState


class Bot:
    """Plays one seat of one game. A subclass overrides `choose`.

    A bot that never looks at the board can set `reads_view` to False, and may then be given an empty state.
    """

    reads_view: ClassVar[bool] = True

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: GameState, decision: Decision) -> Sequence[str] | None:
        """Gives option ids, or None to cancel a decision that is `cancellable`.

        `view` is what the seat has seen, and must not be changed. An illegal answer is replaced by the default.
        """
        return ["accept"] if decision.kind == "consent" else decision.default
