"""602.5, 613.11: "can't be activated" and "can't be the target"."""

from typing import Final

from server.cards.notation.statics.object_rules import CantBeActivated, Untargetable
from server.cards.oracle.grammar.effects.lasting import lasting
from server.cards.oracle.grammar.statics.continuous import continuous
from server.cards.oracle.grammar.statics.modifications import Modifications
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope
from server.rules.core.model.abilities import Continuous

_NO_TARGET: Final = "can't be the target(s) of spells or abilities"

meanings("barred", {"can't be activated": (CantBeActivated(),)})
meanings("barred", {"can't be activated unless they're mana abilities": (CantBeActivated(spares_mana=True),)})
rule("predicates", "<predicate> [,] and its activated abilities <barred>")(lambda _, first, barred: first + barred)
same("having_abilities", "<object's> activated abilities", "activated abilities of <object>")


@rule("continuous", "<having_abilities> <barred>")
def cant_be_activated(s: Scope, thing: Referent, barred: Modifications) -> Continuous:
    return continuous(s, thing, barred)


rule("effect", "<having_abilities> <barred> <duration>")(lasting)
meanings(
    "predicate", {_NO_TARGET: (Untargetable(False),), f"{_NO_TARGET} your opponents control": (Untargetable(True),)}
)
