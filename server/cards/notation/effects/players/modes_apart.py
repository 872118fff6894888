"""700.2: modes of which each must target a different player."""

from typing import ClassVar

from server.rules.core.context import Context
from server.rules.core.model.abilities import targets_in
from server.rules.core.model.parts import Modal, Target
from server.rules.core.model.words import Words
from server.rules.stack.targeting import has_targets


class ModesForDifferentPlayers(Modal, frozen=True):
    """Each mode has one target, which is `another` player."""

    plain: ClassVar[bool] = False

    def mode_text(self, number: int, words: Words) -> str:
        text = super().mode_text(number, words)
        return text.replace("Another target ", "Target ", 1).replace("another target ", "target ", 1)

    def _how_many(self) -> str:
        return f"{super()._how_many()}, each for a different player"

    def sets(self, ctx: Context) -> list[tuple[int, ...]]:
        def aims(numbers: tuple[int, ...]) -> list[Target]:
            return [each for mode in self.chosen(numbers) for each in targets_in(mode)]

        return [numbers for numbers in super().sets(ctx) if has_targets(ctx, aims(numbers))]
