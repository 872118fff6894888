"""702.113, 702.117, 702.119, 702.148 and 702.176: awaken, surge, emerge, cleave and impending."""

from __future__ import annotations

from typing import Final

from msgspec.structs import replace

from server.cards.keywords.evergreen import HASTE
from server.cards.keywords.priced import priced
from server.cards.keywords.suspend import TIME
from server.cards.notation.building import static, when
from server.cards.notation.costs.casting_terms import AlsoDoes, PayInstead, PayInsteadIf
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.offsetting_costs import SacrificeToOffset
from server.cards.notation.effects.counters import AddCounters, RemoveCounter
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, LAND, SPELL, YOURS, WithCounters
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import SELF, YOU
from server.cards.notation.objects.targets import target
from server.cards.notation.replacements.entering import Manner, ThisEnters
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import SetStats
from server.cards.notation.statics.types_and_colors import AddTypes, StopsBeingCreature
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.conditions import Both, Compares, Matches
from server.cards.notation.values.costs_paid import Paid
from server.cards.notation.values.history import SpellsThisTurn
from server.rules.core.keys import built_alike
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.words import Words

CLEAVE: Final = "cleave"


def awaken(counters: int, price: Cost) -> Keyword:
    """702.113."""
    land = replace(target(LAND & YOURS), only_if=Paid("awaken"))
    body = AddTypes(("Creature",), ("Elemental",)), SetStats(0, 0), grant(HASTE)
    rises = If(Paid("awaken"), steps(AddCounters(land, "+1/+1", counters), modify(land, *body, until="")))
    return Keyword("awaken", (PayInstead(price, "awaken"), AlsoDoes(rises)), f"{counters}—{price.mana}")


def surge(price: Cost) -> Keyword:
    """702.117."""
    return priced("surge", price, PayInsteadIf(price, "surge", Compares(SpellsThisTurn(YOU, SPELL), Limit(">=", 1))))


def emerge(price: Cost, quality: Filter = CREATURE) -> Keyword:
    """702.119."""
    keyword = priced("emerge", price, PayInstead(cost(price, SacrificeToOffset(quality, 1, "mana value")), "emerge"))
    origin = "" if built_alike(quality, CREATURE) else f"from {quality.phrase(Words(''))} "
    return replace(keyword, detail=origin + keyword.detail)


def cleave(price: Cost) -> Keyword:
    """702.148. The compiler changes the spell's text."""
    return priced(CLEAVE, price, PayInstead(price, CLEAVE))


def impending(turns: int, price: Cost) -> Keyword:
    """702.176."""
    waiting = Both(Paid("impending"), Matches(SELF, WithCounters(TIME)))
    parts = (
        PayInstead(price, "impending"),
        ThisEnters(Manner(counter=TIME, count=turns), Paid("impending")),
        static(SELF, StopsBeingCreature(), as_long_as=waiting),
        when(BeginningOf("end"), RemoveCounter(SELF, TIME), only_if=waiting),
    )
    return Keyword("impending", parts, f"{turns}—{price.mana}")
