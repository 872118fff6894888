"""702.32 and 702.63: fading and vanishing."""

from typing import Final

from server.cards.keywords.suspend import TIME, LastTimeCounterRemoved
from server.cards.notation.building import when
from server.cards.notation.effects.counters import RemoveCounter
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.filters import WithCounters
from server.cards.notation.objects.references import SELF
from server.cards.notation.replacements.entering import EntersWithCounters
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.conditions import Matches
from server.rules.core.model.abilities import Keyword

_FADE: Final = "fade"


def fading(count: int) -> Keyword:
    fade = If(Matches(SELF, WithCounters(_FADE)), RemoveCounter(SELF, _FADE), SacrificeIt(SELF))
    return Keyword("fading", (EntersWithCounters(_FADE, count), when(BeginningOf("upkeep"), fade)), str(count))


def vanishing(count: int) -> Keyword:
    tick = when(BeginningOf("upkeep"), RemoveCounter(SELF, TIME), only_if=Matches(SELF, WithCounters(TIME)))
    end = when(LastTimeCounterRemoved(), SacrificeIt(SELF))
    return Keyword("vanishing", (EntersWithCounters(TIME, count), tick, end), str(count))
