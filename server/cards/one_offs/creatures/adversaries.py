"""Creatures that may be paid for again and again as they enter."""

from server.cards.keywords.evergreen import HASTE
from server.cards.keywords.phasing import PhaseOut
from server.cards.notation.building import when
from server.cards.notation.casting.card_copies import CopyCards
from server.cards.notation.costs.open_amounts import SO_MANY_PAID, MayPayRepeatedly
from server.cards.notation.effects.binding import Keeping, Reflexive, WhenYouDo
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.stack import MayCastFree
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    ENCHANTMENT,
    INSTANT,
    LAND,
    OTHER,
    SORCERY,
    YOURS,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import SELF, YOU, Remembered
from server.cards.notation.objects.targets import Targeted, target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import SetStats
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.asking import MOST_LISTED
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect


def _adversary(price: str, counter: str, text: str = "", *then: Effect) -> Triggered:
    paid = Reflexive((), when(WhenYouDo(), AddCounters(SELF, counter, SO_MANY_PAID), *then))
    offer = f"you may pay {price} any number of times. When you do, put that many {counter} counters on ~{text}"
    return when(Enters(), told(offer, MayPayRepeatedly(Cost(), paid, each=price, most=MOST_LISTED)))


def _so_many(among: Each) -> Targeted:
    return target(among, count=SO_MANY_PAID, up_to=True)


one_off("Intrepid Adversary", "0f5087f154dd", _adversary("{1}{W}", "valor"))
one_off(
    "Spectral Adversary",
    "e2671caa1d81",
    _adversary(
        "{1}{U}",
        "+1/+1",
        ", then up to that many other target artifacts, creatures and/or enchantments phase out",
        PhaseOut(_so_many(Each(OTHER & (ARTIFACT | CREATURE | ENCHANTMENT)))),
    ),
)
_cheap = Each((INSTANT | SORCERY) & CARD & Measuring("mana value", Limit("<=", 3)), "graveyard", YOU)
_exiled, _copies = Remembered("exiled", "them"), Remembered("copies", "those copies")
one_off(
    "Bloodthirsty Adversary",
    "e47081cc9435",
    _adversary(
        "{2}{R}",
        "+1/+1",
        ", then exile up to that many target instant and/or sorcery cards with mana value 3 or less from your graveyard"
        " and copy them. You may cast any number of the copies without paying their mana costs",
        Keeping(exile(_so_many(_cheap)), _exiled.name),
        Keeping(CopyCards(_exiled), _copies.name),
        MayCastFree(_copies, any_number=True),
    ),
)
one_off(
    "Primal Adversary",
    "66ddd98afcb8",
    _adversary(
        "{1}{G}",
        "+1/+1",
        ", then up to that many target lands you control become 3/3 Wolf creatures with haste that are still lands",
        modify(
            _so_many(Each(LAND & YOURS)), AddTypes(("Creature",), ("Wolf",)), SetStats(3, 3), grant(HASTE), until=""
        ),
    ),
)
