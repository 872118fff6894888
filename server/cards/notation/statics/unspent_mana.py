"""500.5: mana that is not lost."""

from server.cards.notation.words.english import COLOR_NAMES
from server.rules.core.context import Context
from server.rules.core.model.rule_changes import ManaRetention
from server.rules.core.model.words import Words


class KeepsMana(ManaRetention, frozen=True):
    """Of one `color`, or of every type."""

    everyone: bool
    color: str | None = None

    def types_kept(self, ctx: Context, seat: int) -> str:
        return (self.color or "WUBRGC") if self.everyone or seat == ctx.controller else ""

    def describe(self, words: Words) -> str:
        mana = f"{COLOR_NAMES[self.color]} mana" if self.color else "mana"
        return f"{'Players keep their' if self.everyone else 'You keep your'} {mana} from one step to the next."


class LostManaTurnsColorless(ManaRetention, frozen=True):
    def makes_colorless(self, ctx: Context, seat: int) -> bool:
        return seat == ctx.controller

    def describe(self, words: Words) -> str:
        return "Mana that you would lose stays, as colorless mana."
