"""707, 701.36: tokens that are copies, and populating."""

from server.cards.notation.effects.faces.token_copies import CreateCopy, Populate
from server.cards.notation.objects.references import YOU
from server.cards.oracle.grammar.effects.faces.copies import Exceptions
from server.cards.oracle.grammar.effects.moves import choosing, made
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect, Number


@rule(
    "action",
    "create(s) <count> [<:tapped|tapped and attacking>] token(s) that ('s|are) (a copy|copies) of <movable>"
    " [<exceptions>]",
)
def create_copy(s: Scope, count: Number, state: str | None, original: Referent, given: Exceptions | None) -> Effect:
    require(not original.plural and original.zone != "stack", "it is no single permanent or card")
    changes, extras = given or Exceptions()
    attacking = state == "tapped and attacking"
    effect: Effect = CreateCopy(original.known, changes, count, s.actor, state is not None, attacking, extras)
    effect = made(s, effect, "token", "permanent", *original.nouns & {"creature", "artifact"}, plural=count != 1)
    return choosing(s, effect, "copy")


@rule("action", "populate")
def populate(s: Scope) -> Effect:
    require(s.actor is YOU, "only you can do that")
    return made(s, Populate(), "token", "creature", "permanent")
