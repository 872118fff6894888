"""Auras and Equipment that care what kind of permanent bears them."""

from server.cards.notation.building import when
from server.cards.notation.costs.ability_costs import AbilitiesCost, ActivatedAs, OfSources
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.stack import AimedAt
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Among, ColorCount
from server.cards.notation.objects.references import IT, SELF, YOU, Host
from server.cards.notation.triggers.zone_changes import Dies, LeavesFor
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
