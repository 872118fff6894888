"""Leave to play a card on the turns on which its player has attacked."""

from server.cards.notation.casting.permissions import MayPlayFrom
from server.cards.notation.casting.terms import AS_USUAL, CastTerms
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.objects.filters import LAND, SPELL
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.values.attacks import YouAttackedWith
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope
from server.rules.core.model.parts import Effect


@rule("statement", "during any turn you attacked with <a_group> , you may <:play|cast> <object> [<terms>]", weak=True)
def after_attacking(s: Scope, attacker: Group, verb: str, cards: Referent, terms: CastTerms | None) -> Effect:
    lands, only_if = LAND if verb == "play" else None, YouAttackedWith(attacker.filter(s))
    return Lasting(
        MayPlayFrom(THE_AFFECTED, SPELL, lands, terms or AS_USUAL, only_if=only_if), "", cards.within("exile")
    )
