"""Auras and Equipment that care what kind of permanent bears them."""

from events.state import GameObject
from server.cards.keywords.attachments import enchant
from server.cards.keywords.evergreen import TRAMPLE
from server.cards.notation.building import static, when
from server.cards.notation.casting.casting_now import CastsNow
from server.cards.notation.casting.terms import CastTerms
from server.cards.notation.costs.ability_costs import AbilitiesCost, ActivatedAs, OfSources
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.stack import AimedAt
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE, SPELL, YOURS, Color, Subtype, Supertype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.qualities import Among, ColorCount, Measuring
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    ENCHANTED_CREATURE,
    EQUIPPED_CREATURE,
    IT,
    SELF,
    YOU,
    Host,
    Together,
)
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.zone_changes import Dies, LeavesFor
from server.cards.notation.values.amounts import THAT_MUCH, Count, Plus
from server.cards.notation.values.conditions import Matches
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.costs import Cost
from server.rules.core.model.words import Words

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


class _BearingAnotherAura(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        others = (one for one in ctx.game.permanents() if one.attached_to == each.id and one.id != ctx.source.id)
        return any("Aura" in ctx.game.traits(one).subtypes for one in others)

    def describe(self, words: Words) -> str:
        return "with another Aura attached to it"


one_off("Daybreak Coronet", "1ca1f78de4ec", enchant(CREATURE & _BearingAnotherAura()))

_within_reach = SPELL & Measuring("mana value", Limit("<=", THAT_MUCH))
one_off(
    "Buster Sword",
    "cf2d41feea63",
    when(
        DealsDamage(Among(EQUIPPED_CREATURE), combat=True, players=EACH_PLAYER),
        DrawCards(),
        CastsNow(Each(CARD, "hand", YOU), _within_reach, CastTerms(Cost(), "free"), hidden=True),
    ),
)
