"""Abilities that reach into every zone, or work from whatever zone their card came."""

from server.cards.notation.objects.every_object import EveryObject
from server.cards.notation.objects.filters import THIS
from server.cards.notation.objects.references import SELF
from server.cards.notation.triggers.zone_changes import PutIntoGraveyard
from server.cards.oracle.grammar.statics.modifications import Modifications
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, named, require
from server.rules.core.model.abilities import Ability, Everywhere
from server.rules.core.model.parts import Layer, Modification


@rule("static", "all cards that aren't on the battlefield , spells , and permanents <predicate>", weak=True)
def everywhere(s: Scope, modifications: Modifications) -> tuple[Ability, ...]:
    colors_only = all(each.layer is Layer.COLOR and type(each).lock is Modification.lock for each in modifications)
    require(colors_only and not s.granted, "only colors can change in every zone")
    return (Everywhere(EveryObject(), modifications),)


@rule("event", "(~|this creature|this card) is put into a graveyard from anywhere", weak=True)
def reaches_a_graveyard(s: Scope) -> Triggers:
    """603.6c: it triggers from the graveyard, even if the permanent had lost the ability."""
    require(not s.granted, "it is not this card")
    s.zone = "graveyard"
    s.update(s.itself, named(SELF, *s.itself.nouns - {"spell", "permanent"}, "card", zone="graveyard"))
    return (PutIntoGraveyard(THIS),)
