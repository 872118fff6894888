"""Spells that may strengthen a creature before it fights or bites."""

from server.cards.keywords.evergreen import INDESTRUCTIBLE
from server.cards.notation.building import spell
from server.cards.notation.effects.binding import Naming
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.damage import DealDamage, Fight
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, OPPOSING, PERMANENT, YOURS, Supertype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.relations import EnteredThisTurn
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost
from server.cards.notation.values.amounts import Count, PowerOf, times
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.costs_paid import Paid
from server.cards.one_offs.index import one_off
from server.rules.core.model.abilities import Spell
from server.rules.core.model.parts import Condition, Effect

_mine, _theirs = target(CREATURE & YOURS), target(CREATURE & ~YOURS)


def _brawl(condition: Condition, bonus: Effect) -> Spell:
    return spell(Naming(_mine), Naming(_theirs), If(condition, bonus), Fight(_mine, _theirs))


_counter = AddCounters(_mine, "+1/+1")
one_off("Longstalk Brawl", "6f43dbe0fcad", _brawl(Paid("gift"), _counter))
one_off("Malamet Battle Glyph", "591f3e8a5125", _brawl(Matches(_mine, EnteredThisTurn()), _counter))
_snowy = Compares(Count(Each(Supertype("Snow") & PERMANENT & YOURS)), Limit(">=", 3))
one_off("Blizzard Brawl", "7c967fc83206", _brawl(_snowy, until_end_of_turn(_mine, Boost(1, 0), grant(INDESTRUCTIBLE))))

_bitten = target(CREATURE & OPPOSING)
one_off(
    "Chocobo Kick",
    "30777ef4a490",
    spell(
        Naming(_mine),
        If(
            Paid("kicker"),
            DealDamage(times(2, PowerOf(_mine)), _bitten, _mine),
            DealDamage(PowerOf(_mine), _bitten, _mine),
        ),
    ),
)
