"""701.19: regenerating, and "can't be regenerated"."""

from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.replacements.regeneration import CantBeRegenerated, Regenerate
from server.cards.oracle.grammar.sentences.sentences import instruct
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect

rule("action", "regenerate <object>")(lambda _, thing: Regenerate(thing.permanent))


@rule("sentence", "<doomed> can't be regenerated this turn")
def none_regenerates(s: Scope, filter: Filter) -> None:
    instruct(s, Lasting(CantBeRegenerated(filter), "end_of_turn"))


@rule("effect", "<object> can't be regenerated this turn")
def cant_regenerate(s: Scope, thing: Referent) -> Effect:
    require(not isinstance(thing.permanent, Each), "it would also cover permanents that come later")
    return Lasting(CantBeRegenerated(Among(THE_AFFECTED)), "end_of_turn", thing.permanent, False)
