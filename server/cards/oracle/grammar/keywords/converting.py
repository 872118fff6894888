"""701.28, 702.161, 702.162: converting, living metal, and More Than Meets the Eye."""

from server.cards.keywords.converting import LIVING_METAL, more_than_meets_the_eye
from server.cards.notation.effects.permanents import TransformThis
from server.cards.notation.objects.references import SELF
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect

rule("keyword", "more than meets the eye <#mana>")(lambda _, mana: more_than_meets_the_eye(Cost(mana)))
meanings("keyword", {"living metal": LIVING_METAL})


@rule("action", "convert <single>")
def convert(s: Scope, thing: Referent) -> Effect:
    """701.28a: it follows the rules for transforming."""
    require(thing.permanent is SELF, "it is another permanent")
    return TransformThis()
