"""702.122b: "whenever this creature crews a Vehicle"."""

from server.cards.notation.objects.filters import Subtype
from server.cards.notation.objects.references import IT
from server.cards.notation.triggers.crewing import Crews
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require


@rule("event", "<self> crews <a_group>")
def crews(s: Scope, _: Referent, group: Group) -> Triggers:
    require(isinstance(group.plain, Subtype), "it crews only some Vehicles")
    s.mention(Referent(IT, IT, group.nouns, "battlefield"))
    return (Crews(),)
