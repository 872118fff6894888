"""702.165: backup."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.filters import CREATURE, OTHER
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import Grant
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.conditions import Matches
from server.rules.core.model.abilities import Ability, Keyword

BACKUP: Final = "backup"


def backup(count: int, below: tuple[Ability, ...]) -> Keyword:
    ally = target(CREATURE)
    lend = If(Matches(ally, OTHER & CREATURE), until_end_of_turn(ally, Grant(below)))
    return Keyword(BACKUP, (when(Enters(), AddCounters(ally, PLUS_ONE, count), lend),), str(count))
