"""601.2b: effects that give spells an optional additional cost, as a keyword of their own would."""

from events.state import GameObject
from server.rules.core.context import Context
from server.rules.core.model.casting_terms import AdditionalCost
from server.rules.core.model.rule_changes import RuleEffect


class CostGrant(RuleEffect, frozen=True):
    def extra(self, ctx: Context, spell: GameObject) -> AdditionalCost | None:
        raise NotImplementedError

    def paid(self, ctx: Context, spell: GameObject, times: int) -> None:
        """Called once the spell is cast."""
        raise NotImplementedError
