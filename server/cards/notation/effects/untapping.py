"""Not untapping, for longer than one untap step."""

from server.cards.notation.statics.modifications import Restrict
from server.rules.core.model.node import Words
from server.rules.turn.untapping import STAYS_TAPPED


class StaysTapped(Restrict, frozen=True):
    """It names the step, since other effects can still untap the permanent."""

    restriction: str = STAYS_TAPPED

    def predicate(self, words: Words, plural: bool) -> str:
        steps = "their controllers' untap steps" if plural else "its controller's untap step"
        return f"{super().predicate(words, plural)} during {steps}"
