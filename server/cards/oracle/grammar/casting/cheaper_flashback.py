"""601.2f: a cost that is reduced only for flashback."""

from server.cards.keywords.flashback import flashback
from server.cards.notation.costs.cost_changes import BeingPaid, ThisCosts
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Number


@rule("line", "flashback <#mana> . this spell costs {X} less to cast this way , where X is <amount> .")
def cheaper_flashback(s: Scope, mana: str, amount: Number) -> tuple[Ability, ...]:
    require(s.is_spell and "X" not in mana, "it cannot be flashed back so")
    return flashback(mana), ThisCosts(amount, -1, BeingPaid("flashback"))
