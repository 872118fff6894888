"""201.5a: a granted cost that uses up the Equipment which grants it.

Of two such Equipment on one creature, each grants an ability that does the same with itself, so either may be picked.
"""

from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SacrificeCost
from server.cards.notation.costs.unattaching import UNATTACHED, UnattachCost
from server.cards.notation.objects.filters import Subtype
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Named
from server.cards.notation.objects.references import SACRIFICED, SELF, Remembered
from server.cards.notation.objects.relations import AttachedTo
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require


def _grantor(s: Scope, known: Remembered, *, stays: bool) -> Filter:
    require(s.grantor, "no Equipment grants it")
    s.mention(Referent(known, known if stays else None, frozenset({"grantor", "Equipment", "artifact", "permanent"})))
    return Subtype("Equipment") & Named(s.grantor) & AttachedTo(SELF)


rule("cost_part", "unattach ~")(lambda s: cost(UnattachCost(_grantor(s, UNATTACHED, stays=True))))
rule("cost_part", "sacrifice ~")(
    lambda s: cost(SacrificeCost(_grantor(s, Remembered(SACRIFICED.name, "that Equipment"), stays=False)))
)
