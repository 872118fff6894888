"""Permanents that give a further way to pay for something, or more mana."""

from typing import Final

from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.notation.building import activated, loyalty, spell, when
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.counter_costs import CountersCost
from server.cards.notation.effects.binding import Naming, Picked, Picking
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.mana import AddMana, Fixed
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Reveal
from server.cards.notation.effects.sequencing import OneOf
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import (
    ARTIFACT,
    BASIC_LAND,
    CARD,
    PLANESWALKER,
    YOURS,
    ControlledBy,
    Kind,
    Subtype,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_PLAYER, SELF, YOU
from server.cards.notation.objects.targets import Targeted, target_player
from server.cards.notation.statics.mana_rules import WhenTappedForMana
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.model.abilities import Keyword

_crewed = until_end_of_turn(SELF, AddTypes(("Artifact", "Creature")))
_by_loyalty = activated(cost(CountersCost(PLANESWALKER & YOURS, counter="loyalty", change=-1)), _crewed)
one_off(
    "Heart of Kiran",
    "e75f8ae73d50",
    Keyword("crew", (_by_loyalty,), "by removing a loyalty counter from a planeswalker you control"),
)
one_off("Roxanne, Starfall Savant", "010e89045261", WhenTappedForMana(ARTIFACT & Kind(("token",), "token") & YOURS))

_DRAGON: Final = Subtype("Dragon")
_shown, _seen = Picked("shown", Each(_DRAGON & CARD, "hand", YOU)), Picked("seen", Each(_DRAGON & YOURS))
_behold = OneOf((Picking(_seen, Naming(_seen)), Picking(_shown, Reveal(_shown), "reveal")))
one_off(
    "Sarkhan, Dragon Ascendant",
    "fe25132a4ae7",
    when(Enters(), May(told("behold a Dragon", _behold), CreateTokens(TREASURE))),
)

_player = target_player()
one_off("Early Harvest", "38b8bb90105c", spell(Untap(Each(BASIC_LAND & ControlledBy(_player)))))
one_off(
    "Chandra, Dressed to Kill",
    "75eeff3d7c5e",
    loyalty(1, AddMana(Fixed(("R",))), DealDamage(1, Targeted(Each(PLANESWALKER), EACH_PLAYER, up_to=True))),
)
