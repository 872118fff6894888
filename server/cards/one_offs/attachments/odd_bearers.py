"""Auras and Equipment that care what kind of permanent bears them."""

from server.cards.keywords.evergreen import TRAMPLE
from server.cards.notation.building import static, when
from server.cards.notation.costs.ability_costs import AbilitiesCost, ActivatedAs, OfSources
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.stack import AimedAt
from server.cards.notation.objects.filters import CREATURE, YOURS, Color, Subtype, Supertype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Among, ColorCount
from server.cards.notation.objects.references import ENCHANTED_CREATURE, IT, SELF, YOU, Host, Together
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.zone_changes import Dies, LeavesFor
from server.cards.notation.values.amounts import Count, Plus
from server.cards.notation.values.conditions import Matches
from server.cards.one_offs.index import one_off

_host = Among(Host("enchanted permanent"))
one_off(
    "Kaya's Ghostform",
    "fd30ec17a7b8",
    when(Dies(_host), Put(IT, "battlefield", under=YOU)),
    when(LeavesFor(_host, "exile"), Put(IT, "battlefield", under=YOU)),
)
one_off(
    "Ghostfire Blade",
    "72fd660a257e",
    AbilitiesCost(
        2, -1, filter=ActivatedAs("equip") & OfSources(Among(SELF)) & AimedAt(Each(ColorCount("colorless") & CREATURE))
    ),
)

_bearer = Host("equipped creature")
one_off(
    "Tenza, Godo's Maul",
    "5f2ab1e28209",
    static(_bearer, Boost(1, 1)),
    static(_bearer, Boost(2, 2), as_long_as=Matches(_bearer, Supertype("Legendary"))),
    static(_bearer, grant(TRAMPLE), as_long_as=Matches(_bearer, Color("R"))),
)
_host_count = Plus(Count(Each(CREATURE & YOURS)), Count(Each(Subtype("Aura") & YOURS)))
one_off(
    "Eidolon of Countless Battles",
    "e9993d30cba4",
    static(Together((SELF, ENCHANTED_CREATURE)), Boost(_host_count, _host_count)),
)
