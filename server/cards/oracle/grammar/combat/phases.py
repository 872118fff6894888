"""500.8, 724.2: ending the combat phase, and adding a beginning phase."""

from server.cards.notation.combat.phases import AddBeginningPhase, EndTheCombatPhase
from server.cards.oracle.parser.patterns import meanings

meanings("plain_clause", {"end the combat phase": EndTheCombatPhase()})
meanings("effect", {"there is an additional beginning phase after this phase": AddBeginningPhase()})
