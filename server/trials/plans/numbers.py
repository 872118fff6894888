"""Picks numbers that a limit admits."""

from typing import Final

from server.cards.notation.objects.comparisons import Limit
from server.trials.plans.plan import Plan

_STEP: Final = {"<": -1, "<=": 0, "==": 0, ">=": 0, ">": 1}
_OPPOSITE: Final = {"<": ">=", "<=": ">", "==": ">", ">=": "<", ">": "<="}
_LARGE: Final = (2, 8, 45)


def within(plan: Plan, limit: Limit, *, truth: bool = True) -> int:
    """The nearest that it admits, or that it does not. Against a number that varies, this is a guess."""
    relation = limit.relation if truth else _OPPOSITE[limit.relation]
    if isinstance(limit.number, int):
        return max(0, limit.number + _STEP[relation])
    if relation == "==":
        return plan.rng.randrange(3)
    return 0 if "<" in relation else plan.rng.choice(_LARGE)
