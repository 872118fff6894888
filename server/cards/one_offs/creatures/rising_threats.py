"""Creatures that do more with each step that they take."""

from __future__ import annotations

from typing import Final

from server.cards.notation.building import activated, when
from server.cards.notation.costs.card_costs import DiscardCost
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SacrificeCost
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.exile import MayPlay
from server.cards.notation.effects.lasting import Lasting, modify
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.optional import Unless
from server.cards.notation.effects.piles import TopCards
from server.cards.notation.effects.repeating.for_each import Repeat
from server.cards.notation.effects.sequencing import ForEachPlayer, If
from server.cards.notation.objects.filters import CARD, LAND, PERMANENT, Subtype
from server.cards.notation.objects.references import EACH_ONE, EACH_PLAYER, OPPONENTS, SELF, YOU, Remembered
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.types_and_colors import SetCreatureTypes
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import CountersOn
from server.cards.notation.values.conditions import Matches
from server.cards.one_offs.index import one_off
from server.rules.core.model.costs import EitherCost

_EXILED: Final = Remembered("n1")
_FOLLOWS_A_LEAD: Final = when(
    DealsDamage(combat=True, players=EACH_PLAYER),
    Keeping(exile(TopCards(YOU)), _EXILED.name),
    Lasting(MayPlay(True), "end_of_turn", about=_EXILED),
)
one_off(
    "Kellan, Planar Trailblazer",
    "ffd375ce9fbb",
    activated(
        "{1}{R}",
        If(
            Matches(SELF, Subtype("Scout")),
            modify(SELF, SetCreatureTypes(("Human", "Faerie", "Detective")), grant(_FOLLOWS_A_LEAD), until=""),
        ),
    ),
)

_TRIBUTE: Final = cost(EitherCost((cost(SacrificeCost(~LAND & PERMANENT)), cost(DiscardCost(CARD)))))
_TORMENT: Final = ForEachPlayer(OPPONENTS, Unless(LosesLife(4, EACH_ONE), EACH_ONE, _TRIBUTE))
one_off(
    "Rottenmouth Viper",
    "2a5e744ad4fc",
    *(
        when(trigger, AddCounters(SELF, "blight", 1), Repeat(CountersOn(SELF, "blight"), _TORMENT))
        for trigger in (Enters(), Attacks())
    ),
)
