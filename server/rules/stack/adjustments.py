"""118.7, 601.2f: a total cost after the changes that are more than so much generic mana."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from server.rules.core.context import Context
from server.rules.core.model.rule_changes import Adjustment
from server.rules.mana.payment import Due, mana_owed

_SYMBOL: Final = re.compile(r"\{[^}]+\}")


def adjusted(ctx: Context, due: Due, adjustments: Sequence[Adjustment]) -> Due:
    """Increases come first, and then the reductions in the order that takes most off."""
    cost = sum((each.more for each in adjustments if each.more is not None), due.cost)
    due = replace(due, cost=cost, floor=max(each.floor for each in adjustments))
    if sparing := sum(each.sparing for each in adjustments):
        mana, extra = mana_owed(ctx, replace(due, change=max(0, due.change)))
        due = replace(due, change=due.change - max(0, min(sparing, mana.value + extra - 1)))
    symbols, spilled = _SYMBOL.findall(cost.mana), 0
    for spills, types in sorted(
        ((each.spills, types) for each in adjustments for types in each.less), key=lambda pair: (pair[0], len(pair[1]))
    ):
        # A symbol that can be paid in only one way is the best to be rid of.
        if fitting := sorted((each for each in symbols if any(mana in each for mana in types)), key=len):
            symbols.remove(fitting[0])
        else:
            spilled += spills
    return replace(due, cost=replace(cost, mana="".join(symbols)), change=due.change - spilled)
