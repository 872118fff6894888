"""701.9: "if a spell or ability an opponent controls causes you to discard this card"."""

from server.cards.notation.objects.filters import THIS
from server.cards.notation.replacements.discarding import WouldBeMadeToDiscard
from server.cards.notation.replacements.instead import Reroute, ThisInstead
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability


@rule(
    "static",
    "if a spell or ability an opponent controls causes you to discard <self> , put it onto the battlefield"
    " [with <spelled> <counter> counters on it] instead of putting it into your graveyard",
)
def enters_when_discarded(s: Scope, itself: Referent, count: int | None, counter: str | None) -> tuple[Ability, ...]:
    require(not s.is_spell, "it is no permanent")
    return (ThisInstead(WouldBeMadeToDiscard(THIS), elsewhere=Reroute("battlefield", counter or "", count or 0)),)
