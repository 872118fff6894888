"""707, 701.36: tokens that are copies, and populating."""

from server.cards.notation.effects.token_copies import CreateCopy, Populate
from server.cards.notation.objects.references import YOU
from server.cards.oracle.grammar.effects.faces.copies import Exceptions, only_characteristics
from server.cards.oracle.grammar.effects.moves import made
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect, Number


@rule(
    "action",
    "create(s) <count> [<:tapped|tapped and attacking>] token(s) that ('s|are) (a copy|copies) of <object>"
    " [<exceptions>]",
)
def create_copy(s: Scope, count: Number, state: str | None, original: Referent, given: Exceptions | None) -> Effect:
    require(not original.plural and original.zone != "stack", "it is no single permanent or card")
    changes = only_characteristics(given)
    effect = CreateCopy(original.known, changes, count, s.actor, state is not None, state == "tapped and attacking")
    return made(s, effect, "token", "permanent", *original.nouns & {"creature", "artifact"}, plural=count != 1)


@rule("action", "populate")
def populate(s: Scope) -> Effect:
    require(s.actor is YOU, "only you can do that")
    return made(s, Populate(), "token", "creature", "permanent")
