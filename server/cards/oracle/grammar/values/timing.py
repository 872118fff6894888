"""601.3, 602.5: `timing` is when a spell can be cast or an ability activated. Also how often one has been."""

from events.values import COMBAT_STEPS, Step
from server.cards.notation.objects.references import OPPONENTS, YOU
from server.cards.notation.values.conditions import Both, TurnOf
from server.cards.notation.values.timing import (
    ActivatedAtLeast,
    BeforeAttackers,
    BeforeCombatDamage,
    During,
)
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Scope
from server.rules.core.model.parts import Condition


def _yours(*steps: Step) -> Condition:
    return Both(TurnOf(YOU), During(steps))


meanings(
    "timing",
    {
        "during your turn": TurnOf(YOU),
        "during an opponent's turn": TurnOf(OPPONENTS),
        "during your upkeep": _yours("upkeep"),
        "during your end step": _yours("end"),
        "during an opponent's upkeep": Both(TurnOf(OPPONENTS), During(("upkeep",))),
        "during any upkeep step": During(("upkeep",)),
        "during combat": During(COMBAT_STEPS),
        "during combat on your turn": _yours(*COMBAT_STEPS),
        "during combat on an opponent's turn": Both(TurnOf(OPPONENTS), During(COMBAT_STEPS)),
        "during the declare attackers step": During(("declare_attackers",)),
        "during the declare blockers step": During(("declare_blockers",)),
        "during the end of combat step": During(("end_combat",)),
        "during combat before blockers are declared": During(COMBAT_STEPS[:2]),
        "during combat after blockers are declared": During(COMBAT_STEPS[2:]),
        "before attackers are declared": BeforeAttackers(),
        "during your turn , before attackers are declared": Both(TurnOf(YOU), BeforeAttackers()),
    },
)
meanings("timing", {"before the combat damage step": BeforeCombatDamage()})
same("timing", "if <condition>")


@rule("fact", "this ability has been activated <spelled> or more times this turn")
def activated_often(s: Scope, times: int) -> Condition:
    return ActivatedAtLeast(times)
